#pragma once

#include "graphics/image.hpp"
#include "graphics/lattice.hpp"

namespace minpaint::test_pictures {

/// Takes made-up photographs of a screen in a dark rim, on a desk.
struct Camera {
  // In degrees.
  double turn = 0;
  double tilt_up = 0;
  double tilt_aside = 0;

  double glare = 0;      ///< The light that a lamp adds at its brightest, where white is 1.
  Point lamp{0.4, 0.4};  ///< In parts of the photograph.
  double warmth = 0;     ///< How much more red and less blue it sees.

  /// The point of the screen that a point of the photograph shows.
  Point on_screen(const Image& screen, Point point) const;
  Image photograph(const Image& screen) const;
};

}  // namespace minpaint::test_pictures
