#pragma once

#include "board/watch.hpp"
#include "minpaint/replay.hpp"

namespace minpaint {

/// Whether `moves` solve the board. Unlike `replay`, it makes no new board.
bool solves(const Board& board, const std::vector<Move>& moves, const FloodOptions& options, Watch watch);

}  // namespace minpaint
