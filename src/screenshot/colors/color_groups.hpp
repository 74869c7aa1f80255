#pragma once

#include <optional>
#include <vector>

#include "screenshot/colors/lighting.hpp"

namespace minpaint::screenshot {

/// Cells sorted by color.
struct ColorGroups {
  static constexpr int kMost = 40;

  int count = 0;
  std::vector<int> of_cell;
  std::vector<bool> doubtful;  ///< For each cell.
};

/// Sorts cells, which come in row order, into `count` colors, or into as many as stand clearly apart.
/// There are fewer than `count` only if the cells have fewer different colors than that.
ColorGroups group_colors(const std::vector<PlacedColor>& cells, std::optional<int> count);

}  // namespace minpaint::screenshot
