#pragma once

#include <array>

#include "graphics/image.hpp"
#include "graphics/lattice.hpp"

namespace minpaint {

/// A map of the plane that keeps lines straight, as a camera does to a screen.
struct Projection {
  /// In row order. It takes (x, y, 1) to a multiple of the new point.
  std::array<double, 9> matrix{1, 0, 0, 0, 1, 0, 0, 0, 1};

  /// Scales, and then moves by `offset`.
  static Projection scaling(Point factor, Point offset = {}) {
    return {{factor.x, 0, offset.x, 0, factor.y, offset.y, 0, 0, 1}};
  }
  /// Swaps x and y.
  static Projection transposition() { return {{0, 1, 0, 1, 0, 0, 0, 0, 1}}; }

  Point operator()(Point point) const {
    const auto row = [&](int first) {
      return matrix[first] * point.x + matrix[first + 1] * point.y + matrix[first + 2];
    };
    return Point{row(0), row(3)} * (1 / row(6));
  }
  Projection inverse() const;

  /// `second` after `first`.
  friend Projection operator*(const Projection& second, const Projection& first);
  friend bool operator==(const Projection&, const Projection&) = default;
};

/// The least box of whole pixels around `points`, of which there must be one.
Box box_around(const Polygon& points);
/// The same around what `projection` makes of `box`.
Box box_around(Box box, const Projection& projection);

/// A picture each of whose points shows the point of `image` that `to_image` takes it to. What lies beyond
/// `image` is clear.
Image projected(const Image& image, const Projection& to_image, int width, int height);

}  // namespace minpaint
