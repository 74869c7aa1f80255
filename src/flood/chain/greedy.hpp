#pragma once

#include "flood/problem.hpp"

namespace minpaint::search {

/// For each region, how far a shortest path from `origin` can go on beyond it.
std::vector<int> urgencies(const RegionGraph& graph, int origin, Watch watch);

/// A chain from `origin`, found in about linear time. It heads for the regions farthest away;
/// the higher `temperature` is, the more it values taking many regions on the way.
RegionMoves greedy_chain(const RegionGraph& graph, int origin, int target, double temperature,
                         const Watch& watch = {});

}  // namespace minpaint::search
