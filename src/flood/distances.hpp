#pragma once

#include <vector>

#include "board/region_graph.hpp"

namespace minpaint::search {

/// A breadth-first walk of a connected graph.
struct Distances {
  std::vector<int> to;     ///< Steps from the start to each region.
  std::vector<int> order;  ///< Nearest first.
};

Distances distances_from(const RegionGraph& graph, int start, Watch watch = {});

/// The same graph with region `order[i]` as number i, and without cells.
RegionGraph renumbered(const RegionGraph& graph, const std::vector<int>& order, Watch watch = {});

}  // namespace minpaint::search
