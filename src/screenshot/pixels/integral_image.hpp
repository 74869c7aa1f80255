#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "graphics/color_vector.hpp"
#include "graphics/image.hpp"
#include "graphics/lattice.hpp"

namespace minpaint::screenshot {

/// A picture that gives the mean sRGB color of any rectangle in constant time. Means see through paper
/// grain, dithering and JPEG noise. Places beyond the picture take the color of its nearest pixel.
class IntegralImage {
 public:
  /// `image` must have under 2^24 pixels, so that the sums fit.
  explicit IntegralImage(Image image);

  int width() const { return image_.width; }
  int height() const { return image_.height; }
  bool contains(Point point) const {
    return point.x >= 0 && point.x < width() && point.y >= 0 && point.y < height();
  }
  bool is_clear(Point point) const;
  ColorVector pixel(int x, int y) const;
  /// The mean of the nine pixels around each of a row that is not the first or the last.
  std::vector<ColorVector> blurred_row(int y) const;
  /// With x and y swapped.
  IntegralImage transposed() const;
  /// Of the pixels between two corners; of one at least.
  ColorVector mean(Point top_left, Point bottom_right) const;
  ColorVector around(Point center, double radius) const {
    return mean(center - Point{radius, radius}, center + Point{radius, radius});
  }

 private:
  using Sum = std::array<std::uint32_t, 3>;
  const Sum& sum_before(int x, int y) const { return sums_[y * (width() + 1) + x]; }

  Image image_;
  std::vector<Sum> sums_;
};

}  // namespace minpaint::screenshot
