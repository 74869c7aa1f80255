#pragma once

#include "board/region_graph.hpp"
#include "rating/position.hpp"

namespace minpaint::rating {

/// The moves that a player takes who looks one move ahead. Each joins the most regions. Of equal moves, it is
/// one that clears a color other than the target, then one that makes the largest region, then the first.
/// `regions` are those that `start` was made from. The level must have a solution.
int greedy_count(const Position& start, const Regions& regions, Watch watch = {});

}  // namespace minpaint::rating
