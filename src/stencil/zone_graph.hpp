#pragma once

#include <vector>

#include "stencil/coloring.hpp"
#include "stencil/zoning.hpp"

namespace minpaint::stencils {

/// Which zones have cells that touch. `number_of` renumbers the zoning's zones that have cells, from 0 to
/// `zones - 1`.
ZoneGraph touching_zones(const Board& board, const Zoning& zoning, const std::vector<int>& number_of,
                         int zones);

/// Zones connected by touch, as a problem of their own.
struct Cluster {
  Problem problem;          ///< Its zones are in breadth-first order.
  std::vector<int> zones;   ///< Their numbers in the whole problem.
  std::vector<int> colors;  ///< Likewise, in rising order.
};

/// No cluster constrains another, so each can be colored alone.
std::vector<Cluster> split_into_clusters(const Problem& whole);

}  // namespace minpaint::stencils
