#pragma once

#include "board/watch.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::search {

/// Fills in `result` for the rule in which every click paints the target.
void solve_only_target(const Board& board, const FloodOptions& options, FloodResult& result,
                       const Watch& watch);

}  // namespace minpaint::search
