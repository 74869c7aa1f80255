#pragma once

#include "flood/engine/context.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

/// Whether the island is one line of regions, which may wind or close into a ring, and short enough to solve.
bool is_row(const RegionGraph& island);

/// The fewest clicks under the free rule, in time cubic in the length.
RegionMoves solve_row(Context& context, const RegionGraph& island, int target);

}  // namespace minpaint::search
