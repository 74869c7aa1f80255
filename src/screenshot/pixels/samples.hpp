#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "graphics/lattice.hpp"
#include "screenshot/pixels/integral_image.hpp"

namespace minpaint::screenshot {

/// What one cell looks like. Medians make it blind to a letter, a cursor or a glint.
struct CellSample {
  ColorVector srgb;
  Point center;
  float grain = 0;        ///< Fine texture, in sRGB steps. A smooth gradient has none.
  float mixed_share = 0;  ///< The part of the cell that is plainly another color.
  float texture = 0;      ///< How far most of it is from its color, in sRGB steps.
  bool is_clear = false;
  bool is_sliver = false;        ///< So little of it shows that its grain is that of its edges.
  std::optional<Point> seen_at;  ///< If its color was taken from another cell, where that is.
};

/// From one x to another.
struct Reach {
  double left = std::numeric_limits<double>::lowest();
  double right = std::numeric_limits<double>::max();
};

/// In row order. Only the part of each cell that lies within `shown` is looked at.
std::vector<CellSample> sample_cells(const IntegralImage& picture, const Lattice& lattice, Reach shown = {});

/// The colors at the points where a cell is sampled.
std::vector<ColorVector> colors_within(const IntegralImage& picture, const Lattice& lattice, Place place);

/// The upper one, if there are two. `values` must not be empty.
float median(std::vector<float> values);
ColorVector median(const std::vector<ColorVector>& colors);

/// The part of `colors` that lies within `reach` of `color`.
double share_near(const std::vector<ColorVector>& colors, ColorVector color, float reach);

}  // namespace minpaint::screenshot
