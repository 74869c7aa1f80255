#pragma once

#include <vector>

#include "stencil/coloring.hpp"
#include "stencil/lane_counter.hpp"
#include "stencil/zoning.hpp"

namespace minpaint::stencils {

/// For each zone, how many of its cells have each color of the board's palette; in no set order.
/// Time and memory are linear in the cells, whatever the numbers of zones and colors.
std::vector<ColorCounts> tally(const Board& board, const Zoning& zoning,
                               LaneCounter counter = fastest_lane_counter());

}  // namespace minpaint::stencils
