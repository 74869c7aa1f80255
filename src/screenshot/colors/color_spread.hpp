#pragma once

#include <vector>

#include "screenshot/colors/color_groups.hpp"
#include "screenshot/pixels/samples.hpp"

namespace minpaint::screenshot {

/// How one color looks, and how it lies on the board.
struct ColorSpread {
  ColorVector srgb;
  float texture = 0;  ///< The usual among its cells.
  int cells = 0;
  int regions = 0;
  int cells_in_lines = 0;     ///< Those with one or two neighbors of their color.
  int cells_in_flood = 0;     ///< Of the largest region that has a corner, and is no rectangle.
  int longest_line = 0;       ///< Along a row or a column.
  bool is_symmetric = false;  ///< In a mirror, or turned upside down.
  int corners = 0;
  std::vector<bool> touches;  ///< For each color.

  bool has_corner() const { return corners > 0; }
};

/// Cells are numbered in row order.
std::vector<int> neighbors_of(int cell, const Lattice& lattice);

/// For each group. `groups.of_cell` is negative at a hole.
std::vector<ColorSpread> spreads_of(const ColorGroups& groups, const Lattice& lattice,
                                    const std::vector<CellSample>& samples);

}  // namespace minpaint::screenshot
