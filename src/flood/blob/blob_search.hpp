#pragma once

#include "flood/engine/context.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

/// The largest island that the blob search takes.
inline constexpr int kMostBlobRegions = 1024;

/// Searches the solutions under the free rule. The island has at least two regions.
Attempt search_blobs(Context& context, const RegionGraph& island, int target, Scope scope);

}  // namespace minpaint::search
