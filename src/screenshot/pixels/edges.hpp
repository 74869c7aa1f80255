#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "screenshot/pixels/integral_image.hpp"

namespace minpaint::screenshot {

/// The ways that the side of a cell can run. The slanted ones are 30 degrees from horizontal.
enum class Direction : std::uint8_t { vertical, horizontal, falling, rising };

/// How sharply color changes between the middle two of four pixels in a line. The outer two catch a blurred
/// edge, and the inner two a crease one pixel wide.
inline float step_across(ColorVector a, ColorVector b, ColorVector c, ColorVector d) {
  return (distance(b, c) + distance(a, d)) / 2;
}

/// From 0 for a step that may be noise to 1 for a plain edge. It levels off early, so that the faint creases
/// all over a paper board count beside the few bright lines of a toolbar.
float edge_weight(float step);

/// How much edge lies on each of a family of parallel lines, one pixel apart.
class EdgeProfile {
 public:
  EdgeProfile(std::vector<float> values, int first) : values_(std::move(values)), first_(first) {}

  int first() const { return first_; }
  int end() const { return first_ + static_cast<int>(values_.size()); }
  const std::vector<float>& values() const { return values_; }
  /// Interpolated; 0 beyond the ends.
  float at(double line) const {
    const double place = line - first_;
    if (place < 0 || place + 1 >= static_cast<double>(values_.size())) return 0;
    const auto below = static_cast<std::size_t>(place);
    const auto part = static_cast<float>(place - static_cast<double>(below));
    return values_[below] * (1 - part) + values_[below + 1] * part;
  }

 private:
  std::vector<float> values_;
  int first_;
};

/// The short straight edges of a picture that run in one direction. A vertical line is known by its x, and
/// any other by its y where x is 0.
class Edges {
 public:
  Edges(const IntegralImage& picture, Direction direction);

  /// Of the edges that lie from `from` to `to` along their lines: in y if vertical, else in x.
  EdgeProfile profile(double from = 0, double to = std::numeric_limits<double>::max()) const;

 private:
  struct Piece {
    int line;
    int along;
    float weight;
  };

  std::vector<Piece> pieces_;
  int first_line_ = 0;
  int lines_ = 0;
};

}  // namespace minpaint::screenshot
