#pragma once

#include "flood/engine/buffer.hpp"
#include "flood/engine/context.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

/// The largest island on which the chain search is worth its time: a state has a bit for each region.
inline constexpr int kMostChainRegions = 30'000;

/// Searches the chains from `goal.origin`, or without one from every region, where `center` is a
/// region in the middle. The island has at least two regions.
Attempt search_chains(Context& context, const RegionGraph& island, const Goal& goal, int center,
                      SearchRange range);

/// The states that rule out a chain of `limit` moves, as two numbers each (docs/certificates.md); or nothing,
/// if there is such a chain.
std::optional<Buffer<int>> list_chains(Context& context, const RegionGraph& island, const Goal& goal,
                                       int center, int limit);

}  // namespace minpaint::search
