#pragma once

#include "flood/engine/context.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

/// The largest island on which the chain search is worth its time: a state has a bit for each region.
inline constexpr int kMostChainRegions = 30'000;

/// Searches the chains from `goal.origin`, or without one from every region, where `center` is a
/// region in the middle. The island has at least two regions.
Attempt search_chains(Context& context, const RegionGraph& island, const Goal& goal, int center,
                      SearchRange range);

}  // namespace minpaint::search
