#pragma once

#include <optional>
#include <vector>

#include "screenshot/pixels/segments.hpp"

namespace minpaint::screenshot {

struct Honeycomb {
  Lattice lattice;
  double strength = 0;             ///< The boldness of the edge points that it accounts for, at least.
  bool rules_out_squares = false;  ///< Hexagons pass for pairs of narrow squares, laid like bricks.
};

/// The lattice that the `contours` lie on, if it is one of hexagons, or of triangles that point up and down.
/// It goes on past every side of a picture of this `size`, and may be transposed.
std::optional<Honeycomb> find_honeycomb(const Contours& contours, Point size);

}  // namespace minpaint::screenshot
