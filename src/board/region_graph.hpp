#pragma once

#include <span>
#include <vector>

#include "board/watch.hpp"
#include "minpaint/board.hpp"

namespace minpaint {

/// Regions and which of them touch, as adjacency lists. Touching regions differ in color.
struct RegionGraph {
  std::vector<int> color;     ///< From 0 to `colors - 1`.
  std::vector<int> cell;      ///< The index on the board of one cell of each region.
  std::vector<int> first{0};  ///< Where each region's neighbors start in `adjacent`, and the end.
  std::vector<int> adjacent;
  int colors = 0;

  void reserve(std::size_t regions, std::size_t neighbors) {
    color.reserve(regions);
    cell.reserve(regions);
    first.reserve(regions + 1);
    adjacent.reserve(neighbors);
  }
  int size() const { return static_cast<int>(color.size()); }
  std::span<const int> neighbors(int region) const {
    return {adjacent.data() + first[region], adjacent.data() + first[region + 1]};
  }
};

struct Regions {
  RegionGraph graph;         ///< Its colors are the board's palette positions.
  std::vector<int> of_cell;  ///< -1 for a hole.
};

/// Regions are numbered in the order of their first cells.
Regions find_regions(const Board& board, Watch watch = {});

}  // namespace minpaint
