#pragma once

#include "rating/position.hpp"

namespace minpaint::design {

/// How many regions the move joins to its own.
int regions_joined(const RegionGraph& graph, rating::RegionMove move);

/// Whether a player who always joins the most regions can finish in `par` moves, by breaking ties well.
/// It follows only so many ties, so a rare no is wrong. `regions` are those that `start` was made from.
bool greedy_may_make_par(const rating::Position& start, const Regions& regions, int par, const Watch& watch);

}  // namespace minpaint::design
