#pragma once

#include <string>

#include "minpaint/stencil.hpp"
#include "render/terminal/board.hpp"

namespace minpaint::render {

/// Each zone's color and the edits.
std::string stencil_text(const Board& board, const StencilOptions& options, const StencilResult& result,
                         const TerminalStyle& style);

}  // namespace minpaint::render
