#pragma once

#include "flood/engine/context.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::search {

/// `flood` with a choice of techniques. An answer within `max_moves` ends it only if it has `spare_moves` to spare.
FloodResult solve(const Board& board, const FloodOptions& options, const Limits& limits,
                  const Techniques& techniques, int spare_moves = 0);

}  // namespace minpaint::search
