#pragma once

#include "flood/problem.hpp"

namespace minpaint::search {

/// A chain from `origin`, found in about linear time. It heads for the regions farthest away;
/// the higher `temperature` is, the more it values taking many regions on the way.
RegionMoves greedy_chain(const RegionGraph& graph, int origin, int target, double temperature,
                         const Watch& watch = {});

}  // namespace minpaint::search
