#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include "screenshot/pixels/integral_image.hpp"

namespace minpaint::screenshot {

/// A straight piece of edge, at any slant.
struct EdgeSegment {
  Point center;
  Point heading;  ///< One pixel along it.
  double length = 0;
  double boldness = 0;  ///< From 0 for the grain of a desk to 1 for the edge between two colors.

  Point end(int sign) const { return center + heading * (sign * length / 2); }
};

/// One pixel at this angle from the x axis toward the y axis.
inline Point heading_at(double degrees) {
  return {std::cos(degrees * std::numbers::pi / 180), std::sin(degrees * std::numbers::pi / 180)};
}

/// A point on an edge of any shape.
struct EdgePoint {
  Point place;
  double boldness = 0;
};

struct Contours {
  std::vector<EdgePoint> points;
  std::vector<EdgeSegment> segments;
};

Contours find_contours(const IntegralImage& picture);

}  // namespace minpaint::screenshot
