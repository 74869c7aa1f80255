#pragma once

#include <vector>

#include "minpaint/board.hpp"

namespace minpaint::rating {

/// Whether each move is on the region that holds the first one's cell.
bool clicks_one_region(const Board& board, const std::vector<Move>& moves);

}  // namespace minpaint::rating
