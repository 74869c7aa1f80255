#include "screenshot/samples.hpp"

#include <algorithm>
#include <cmath>

namespace minpaint::screenshot {
namespace {

constexpr double kInnerPart = 0.72;  // Of a cell's width; the rest may hold a bevel, a blur or a crease.
constexpr float kStrayDistance = 55;

// Evenly spread over a triangle or a rectangle, `steps` to a side.
std::vector<Point> points_within(const Polygon& corners, int steps) {
  const Point u = corners[1] - corners[0];
  const Point v = corners.back() - corners[0];
  std::vector<Point> points;
  for (int i = 0; i <= steps; ++i) {
    for (int j = 0; j <= (corners.size() == 3 ? steps - i : steps); ++j)
      points.push_back(corners[0] + (u * i + v * j) * (1.0 / steps));
  }
  return points;
}

}  // namespace

float median(std::vector<float> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

ColorVector median(const std::vector<ColorVector>& colors) {
  const auto of = [&](float ColorVector::* channel) {
    std::vector<float> values(colors.size());
    std::ranges::transform(colors, values.begin(), channel);
    return median(std::move(values));
  };
  return {of(&ColorVector::x), of(&ColorVector::y), of(&ColorVector::z)};
}

CellSample sample_polygon(const IntegralImage& picture, const Polygon& outline) {
  const bool triangle = outline.size() == 3;
  CellSample sample;
  for (const Point corner : outline) sample.center = sample.center + corner * (triangle ? 1 / 3.0 : 0.25);
  const double width = std::abs(outline[1].x - outline[0].x);
  const double inner =
      std::clamp(1 - (triangle ? 12 : 5) / width, 0.2, triangle ? kInnerPart * 0.75 : kInnerPart);
  Polygon corners;
  for (const Point corner : outline) corners.push_back(sample.center + (corner - sample.center) * inner);

  const double radius = std::max(0.5, width * (triangle ? 0.025 : 0.05));
  const double speck = std::max(0.5, width * 0.015);
  std::vector<ColorVector> colors;
  std::vector<float> grains;
  int clear = 0;
  for (const Point point : points_within(corners, width < 12 ? 2 : 7)) {
    const Point pixel{std::floor(point.x) + 0.5, std::floor(point.y) + 0.5};
    colors.push_back(picture.around(point, radius));
    grains.push_back(
        distance(picture.around(pixel, speck), picture.around(pixel, speck + std::ceil(2 * speck))));
    clear += picture.is_clear(point) ? 1 : 0;
  }
  sample.srgb = median(colors);
  sample.grain = median(std::move(grains));
  const auto strays = std::ranges::count_if(
      colors, [&](ColorVector color) { return distance(color, sample.srgb) > kStrayDistance; });
  sample.mixed_share = static_cast<float>(strays) / static_cast<float>(colors.size());
  sample.is_clear = 2 * clear > std::ssize(colors);
  return sample;
}

std::vector<CellSample> sample_cells(const IntegralImage& picture, const Lattice& lattice) {
  std::vector<CellSample> samples;
  for (int row = 0; row < lattice.rows(); ++row) {
    for (int col = 0; col < lattice.cols(); ++col)
      samples.push_back(sample_polygon(picture, lattice.outline({row, col})));
  }
  return samples;
}

}  // namespace minpaint::screenshot
