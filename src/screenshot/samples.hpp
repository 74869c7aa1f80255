#pragma once

#include <vector>

#include "graphics/lattice.hpp"
#include "screenshot/surface.hpp"

namespace minpaint::screenshot {

/// What one cell looks like. Medians make it blind to a letter, a cursor or a glint.
struct Sample {
  ColorVector srgb;
  Point center;
  float grain = 0;  ///< Fine texture, in sRGB steps. A smooth gradient has none.
  float stray = 0;  ///< The part of the cell that is plainly another color.
  bool is_clear = false;
};

Sample sample_polygon(const Surface& surface, const Polygon& outline);

/// In row order.
std::vector<Sample> sample_cells(const Surface& surface, const Lattice& lattice);

/// The part of the cells that have the grain of paper.
double paper_share(const Surface& surface, const Lattice& lattice);

/// The upper one, if there are two. `values` must not be empty.
float median(std::vector<float> values);
ColorVector median(const std::vector<ColorVector>& shades);

}  // namespace minpaint::screenshot
