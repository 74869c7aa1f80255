#pragma once

#include "flood/spine/spine_table.hpp"

namespace minpaint::search {

/// Joins the ends of the longest spine, or two regions near them, and floods the rest with a greedy chain.
RegionMoves spine_answer(Context& context, const RegionGraph& island, const SpineTable& spines, int target);

}  // namespace minpaint::search
