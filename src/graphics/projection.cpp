#include "graphics/projection.hpp"

#include <algorithm>
#include <cmath>

namespace minpaint {
namespace {

double cofactor(const std::array<double, 9>& matrix, int row, int col) {
  const auto at = [&](int down, int right) { return matrix[(row + down) % 3 * 3 + (col + right) % 3]; };
  return at(1, 1) * at(2, 2) - at(1, 2) * at(2, 1);
}

double determinant(const std::array<double, 9>& matrix) {
  return matrix[0] * cofactor(matrix, 0, 0) + matrix[1] * cofactor(matrix, 0, 1) +
         matrix[2] * cofactor(matrix, 0, 2);
}

Image interpolated(const Image& image, const Projection& to_image, int width, int height) {
  Image result = Image::filled(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Point from = to_image({x + 0.5, y + 0.5});
      const bool is_within = from.x >= 0 && from.x < image.width && from.y >= 0 && from.y < image.height;
      if (!is_within) {
        result.set(x, y, {}, 0);
        continue;
      }
      const Point at{std::max(0.0, from.x - 0.5), std::max(0.0, from.y - 0.5)};
      const auto left = static_cast<int>(at.x);
      const auto top = static_cast<int>(at.y);
      const auto across = static_cast<float>(at.x - left);
      const auto down = static_cast<float>(at.y - top);
      const std::size_t right = left + 1 < image.width ? 4 : 0;
      const std::uint8_t* upper = &image.rgba[image.offset(left, top)];
      const std::uint8_t* lower = &image.rgba[image.offset(left, std::min(top + 1, image.height - 1))];
      std::uint8_t* into = &result.rgba[result.offset(x, y)];
      for (std::size_t i = 0; i < 4; ++i) {
        const auto mixed = [&](const std::uint8_t* row) {
          return row[i] + (row[i + right] - row[i]) * across;
        };
        into[i] = static_cast<std::uint8_t>(mixed(upper) * (1 - down) + mixed(lower) * down + 0.499F);
      }
    }
  }
  return result;
}

}  // namespace

Projection Projection::inverse() const {
  Projection result;
  for (int i = 0; i < 9; ++i) result.matrix[i] = cofactor(matrix, i % 3, i / 3) / determinant(matrix);
  return result;
}

Projection operator*(const Projection& second, const Projection& first) {
  Projection result{{}};
  for (int i = 0; i < 9; ++i) {
    for (int k = 0; k < 3; ++k)
      result.matrix[i] += second.matrix[i / 3 * 3 + k] * first.matrix[k * 3 + i % 3];
  }
  return result;
}

Box box_around(const Polygon& points) {
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  const auto x = static_cast<int>(std::floor(left.x));
  const auto y = static_cast<int>(std::floor(top.y));
  return {x, y, static_cast<int>(std::ceil(right.x)) - x, static_cast<int>(std::ceil(bottom.y)) - y};
}

Box box_around(Box box, const Projection& projection) {
  Polygon corners;
  for (const double x : {box.x, box.x + box.width}) {
    for (const double y : {box.y, box.y + box.height}) corners.push_back(projection({x, y}));
  }
  return box_around(corners);
}

// Interpolation would skip pixels of a much larger picture, so that is shrunk first.
Image projected(const Image& image, const Projection& to_image, int width, int height) {
  const Point middle{width / 2.0, height / 2.0};
  const Point step = to_image(middle + Point{1, 0}) - to_image(middle);
  const int factor =
      std::min({static_cast<int>(std::hypot(step.x, step.y) + 0.25), image.width, image.height});
  if (factor < 2) return interpolated(image, to_image, width, height);
  const int columns = image.width / factor;
  const int rows = image.height / factor;
  return interpolated(resampled(image, {0, 0, columns * factor, rows * factor}, columns, rows),
                      Projection::scaling({1.0 / factor, 1.0 / factor}) * to_image, width, height);
}

}  // namespace minpaint
