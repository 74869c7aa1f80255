#pragma once

#include <array>

#include "flood/engine/buffer.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

inline constexpr int kLandmarks = 8;

template <class T>
using ByLandmark = std::array<T, kLandmarks>;

/// An island as seen from an origin, which is region 0, with a few far regions that a chain must get to.
/// On a rectangle they are the corners, and then the middles of the sides.
struct Landmarks {
  Landmarks(Budget& budget, const RegionGraph& island, int origin_region, int target_color);

  Charge charge;  ///< For the graph and its walks.
  int origin;     ///< Its number on the island.
  int target;
  RegionGraph graph;                  ///< Nearest to the origin first.
  Buffer<ByLandmark<int>> distances;  ///< By region.
};

}  // namespace minpaint::search
