#pragma once

#include <string>
#include <vector>

#include "formats/record.hpp"
#include "render/caption.hpp"
#include "render/terminal/board.hpp"

namespace minpaint::render {

/// The moves that were played before, and the game's own limit.
std::string history_text(const formats::Record& record);
/// Each move, on the board as it then stands.
std::string steps_text(Board board, const std::vector<Move>& moves, const TerminalStyle& style,
                       Click click = {});

}  // namespace minpaint::render
