#pragma once

#include <vector>

#include "minpaint/board.hpp"
#include "minpaint/flood.hpp"

namespace minpaint {

struct ReplayResult {
  Board board;  ///< After the last move. Its palette extends the first board's.
  bool solved;  ///< One color is left: the target, if there is one.
};

/// Plays `moves` under the rule in `options`; one that changes nothing is allowed.
/// Under `BestOrigin` the first move sets the origin. `max_moves` is not applied.
/// Throws `InputError` for a move that is off the board, on a hole, or not on the origin's region.
ReplayResult replay(const Board& board, const std::vector<Move>& moves, const FloodOptions& options = {});

}  // namespace minpaint
