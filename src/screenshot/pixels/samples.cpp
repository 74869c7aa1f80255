#include "screenshot/pixels/samples.hpp"

#include <algorithm>
#include <cmath>

#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr float kSecondColor = 55;
constexpr double kTextureQuantile = 0.7;  // The rest may be a gap that the lattice just misses.
constexpr int kSteps = 7;                 // Between the points along a side.
constexpr int kStepsInSmallCell = 2;
constexpr double kSmallWidth = 12;
constexpr double kLeastInnerPart = 0.2;
constexpr double kSpeck = 0.015;  // The radius of a speck of grain, in cell widths.

// Where a cell is sampled. Its rim may hold a bevel, a blur or a crease.
struct SamplingPlan {
  double inner_part;  // Of the cell's width.
  double rim_pixels;  // Both sides together, at least.
  double radius;      // Of each point, in cell widths.
};
constexpr SamplingPlan kSquarePlan{0.72, 5, 0.05};
constexpr SamplingPlan kTrianglePlan{0.54, 12, 0.025};

float quantile(std::vector<float> values, double share) {
  const auto nth = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
  std::ranges::nth_element(values, nth);
  return *nth;
}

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
  return quantile(std::move(values), 0.5);
}

ColorVector median(const std::vector<ColorVector>& colors) {
  const auto of = [&](float ColorVector::* channel) {
    std::vector<float> values(colors.size());
    std::ranges::transform(colors, values.begin(), channel);
    return median(std::move(values));
  };
  return {of(&ColorVector::x), of(&ColorVector::y), of(&ColorVector::z)};
}

double share_near(const std::vector<ColorVector>& colors, ColorVector color, float reach) {
  const auto near =
      std::ranges::count_if(colors, [&](ColorVector other) { return distance(other, color) < reach; });
  return static_cast<double>(near) / static_cast<double>(colors.size());
}

CellSample sample_polygon(const IntegralImage& picture, const Polygon& outline) {
  const SamplingPlan plan = outline.size() == 3 ? kTrianglePlan : kSquarePlan;
  CellSample sample;
  for (const Point corner : outline)
    sample.center = sample.center + corner * (1.0 / static_cast<double>(outline.size()));
  const double width = std::abs(outline[1].x - outline[0].x);
  const double inner = std::clamp(1 - plan.rim_pixels / width, kLeastInnerPart, plan.inner_part);
  Polygon corners;
  for (const Point corner : outline) corners.push_back(sample.center + (corner - sample.center) * inner);

  const double radius = std::max(0.5, width * plan.radius);
  const double speck = std::max(0.5, width * kSpeck);
  std::vector<ColorVector> colors;
  std::vector<float> grains;
  int clear = 0;
  for (const Point point : points_within(corners, width < kSmallWidth ? kStepsInSmallCell : kSteps)) {
    const Point pixel{std::floor(point.x) + 0.5, std::floor(point.y) + 0.5};
    colors.push_back(picture.around(point, radius));
    grains.push_back(
        distance(picture.around(pixel, speck), picture.around(pixel, speck + std::ceil(2 * speck))));
    clear += picture.is_clear(point) ? 1 : 0;
  }
  sample.srgb = median(colors);
  sample.grain = median(std::move(grains));
  const auto strays = std::ranges::count_if(
      colors, [&](ColorVector color) { return distance(color, sample.srgb) > kSecondColor; });
  sample.mixed_share = static_cast<float>(strays) / static_cast<float>(colors.size());
  std::vector<float> deviations(colors.size());
  std::ranges::transform(colors, deviations.begin(),
                         [&](ColorVector color) { return distance(color, sample.srgb); });
  sample.texture = quantile(std::move(deviations), kTextureQuantile);
  sample.is_clear = 2 * clear > std::ssize(colors);
  return sample;
}

std::vector<CellSample> sample_cells(const IntegralImage& picture, const Lattice& lattice) {
  std::vector<CellSample> samples;
  for (int row = 0; row < lattice.rows(); ++row) {
    ReadingWatch::step(picture.width() * static_cast<std::size_t>(lattice.y.pitch));
    for (int col = 0; col < lattice.cols(); ++col)
      samples.push_back(sample_polygon(picture, lattice.outline({row, col})));
  }
  return samples;
}

}  // namespace minpaint::screenshot
