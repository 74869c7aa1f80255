#pragma once

#include <vector>

#include "graphics/color_vector.hpp"
#include "graphics/lattice.hpp"

namespace minpaint::screenshot {

/// A cell's color in Oklab, and where it is, in cell widths.
struct PlacedColor {
  ColorVector color;
  Point place;
};

/// Light that drifts across a board is a smooth field added to all its colors. These return the colors
/// without it.
///
/// Before the groups are known, the field is fitted to the small differences between nearby cells.
std::vector<ColorVector> evenly_lit(const std::vector<PlacedColor>& cells);
/// Afterwards, to the differences within each group.
std::vector<ColorVector> evenly_lit(const std::vector<PlacedColor>& cells, const std::vector<int>& group_of);

}  // namespace minpaint::screenshot
