#pragma once

#include <optional>
#include <vector>

#include "screenshot/drift.hpp"

namespace minpaint::screenshot {

/// Cells sorted by color.
struct Groups {
  static constexpr int kMost = 40;

  int count = 0;
  std::vector<int> of_cell;
  std::vector<bool> doubtful;  ///< For each cell.
};

/// Sorts cells, which come in row order, into `count` colors, or into as many as stand clearly apart.
/// There are fewer than `count` only if the cells have fewer shades than that.
Groups group_colors(const std::vector<Patch>& patches, std::optional<int> count);

}  // namespace minpaint::screenshot
