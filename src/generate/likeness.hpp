#pragma once

#include <string>

#include "minpaint/board.hpp"

namespace minpaint {

/// Equal for two grids exactly when they are the same but for the names of their colors, and a flip or a turn
/// that carries the grid onto itself. It holds bytes, not text.
std::string likeness_key(const Board& board);

}  // namespace minpaint
