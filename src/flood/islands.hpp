#pragma once

#include <vector>

#include "board/region_graph.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

/// A connected part of a board, with its own numbers for regions and colors.
struct Island {
  /// The island's number for a color of the board; `kNone` if it has no such region.
  int own_color(int color) const;

  RegionGraph graph;
  std::vector<int> board_color;
};

/// In the order of their first cells. Within each, regions keep their order.
std::vector<Island> split_into_islands(const RegionGraph& graph, Watch watch = {});

}  // namespace minpaint::search
