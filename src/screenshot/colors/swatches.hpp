#pragma once

#include <vector>

#include "graphics/lattice.hpp"
#include "screenshot/pixels/integral_image.hpp"

namespace minpaint::screenshot {

/// A compact shape of about one color, such as a button.
struct Swatch {
  Point center;
  Point size;
  ColorVector srgb;
  ColorVector backdrop;  ///< The usual color just outside it.
};

/// Those that lie outside `board`.
std::vector<Swatch> find_swatches(const IntegralImage& picture, const Lattice& board);

}  // namespace minpaint::screenshot
