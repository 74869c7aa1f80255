#pragma once

#include <vector>

#include "flood/landmark/front.hpp"

namespace minpaint::search {

/// What is left for a chain to reach, as an island: those regions, the rim that touches them, and region 0
/// for all that is held, in a color of its own.
struct Remainder {
  Remainder(const RegionGraph& island, int island_target, const Front& front, Watch watch);

  RegionGraph graph;
  std::vector<int> island_color;  ///< Of each of its colors.
  int target = kNone;
};

}  // namespace minpaint::search
