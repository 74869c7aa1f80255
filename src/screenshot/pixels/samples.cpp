#include "screenshot/pixels/samples.hpp"

#include <algorithm>
#include <cmath>

#include "screenshot/pixels/tolerances.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kTextureQuantile = 0.7;  // The rest may be a gap that the lattice just misses.
constexpr int kSteps = 7;                 // Between the points along a side.
constexpr int kStepsInSmallCell = 2;
constexpr double kSmallWidth = 12;
constexpr double kLeastInnerPart = 0.2;
constexpr double kSpeck = 0.015;          // The radius of a speck of grain, in cell widths.
constexpr double kLeastCellShown = 0.25;  // Of a cell's area.

// Where a cell is sampled. Its rim may hold a bevel, a blur or a crease.
struct SamplingPlan {
  double inner_part;  // Of the cell's width.
  double rim_pixels;  // Both sides together, at least.
  double radius;      // Of each point, in cell widths.
};
constexpr SamplingPlan kSquarePlan{0.72, 5, 0.05};
constexpr SamplingPlan kHexagonPlan{0.68, 6, 0.05};
constexpr SamplingPlan kTrianglePlan{0.54, 12, 0.025};

float quantile(std::vector<float> values, double share) {
  const auto nth = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
  std::ranges::nth_element(values, nth);
  return *nth;
}

// Evenly spread over a triangle or a quadrilateral, `steps` to a side. Anything else is cut into those.
void add_points_within(const Polygon& corners, int steps, std::vector<Point>& points) {
  if (corners.size() > 4) {
    Polygon rest(corners.begin() + 3, corners.end());
    rest.push_back(corners[0]);
    add_points_within({corners.begin(), corners.begin() + 4}, steps * 3 / 4, points);
    add_points_within(rest, steps * 3 / 4, points);
    return;
  }
  const Point u = corners[1] - corners[0];
  const Point v = corners.back() - corners[0];
  const Point skew = corners.size() == 3 ? Point{} : corners[2] - corners[1] - v;
  for (int i = 0; i <= steps; ++i) {
    for (int j = 0; j <= (corners.size() == 3 ? steps - i : steps); ++j)
      points.push_back(corners[0] + (u * i + v * j + skew * (1.0 * i * j / steps)) * (1.0 / steps));
  }
}

// The part of a convex polygon that lies on one side of a vertical line: the right, if `sign` is 1.
Polygon clipped(const Polygon& corners, double x, int sign) {
  const auto is_kept = [&](Point point) { return sign * point.x >= sign * x; };
  Polygon part;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point from = corners[i];
    const Point to = corners[(i + 1) % corners.size()];
    if (is_kept(from)) part.push_back(from);
    if (is_kept(from) != is_kept(to)) part.push_back(from + (to - from) * ((x - from.x) / (to.x - from.x)));
  }
  return part.size() < 3 ? corners : part;
}

double area_of(const Polygon& corners) {
  double twice = 0;
  for (std::size_t i = 0; i < corners.size(); ++i)
    twice += cross(corners[i], corners[(i + 1) % corners.size()]);
  return std::abs(twice) / 2;
}

struct SamplePoints {
  std::vector<Point> points;
  Point center;
  double radius;
  double width;
  bool is_sliver = false;
};

SamplePoints points_of(const Lattice& lattice, Place place, Reach shown) {
  SamplingPlan plan = lattice.tiling == Tiling::triangle ? kTrianglePlan : kSquarePlan;
  if (lattice.tiling == Tiling::hex) plan = kHexagonPlan;
  Polygon corners = lattice.outline(place);
  const double whole_area = area_of(corners);
  if (lattice.x.at(place.col) < shown.left) corners = clipped(corners, shown.left, 1);
  if (lattice.x.at(place.col + 1) > shown.right) corners = clipped(corners, shown.right, -1);
  const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
  const double width = right.x - left.x;
  SamplePoints result{{},
                      middle_of(corners),
                      std::max(0.5, width * plan.radius),
                      lattice.x.pitch - lattice.gap,
                      area_of(corners) < kLeastCellShown * whole_area};
  const double inner = std::clamp(1 - plan.rim_pixels / width, kLeastInnerPart, plan.inner_part);
  for (Point& corner : corners) corner = result.center + (corner - result.center) * inner;
  add_points_within(corners, width < kSmallWidth ? kStepsInSmallCell : kSteps, result.points);
  return result;
}

CellSample sample_at(const IntegralImage& picture, const SamplePoints& where) {
  const auto& [points, center, radius, width, is_sliver] = where;
  CellSample sample{.center = center, .is_sliver = is_sliver};
  const double speck = std::max(0.5, width * kSpeck);
  std::vector<ColorVector> colors;
  std::vector<float> grains;
  int clear = 0;
  for (const Point point : points) {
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

std::vector<CellSample> sample_cells(const IntegralImage& picture, const Lattice& lattice, Reach shown) {
  std::vector<CellSample> samples;
  for (int row = 0; row < lattice.rows(); ++row) {
    ReadingWatch::step(picture.width() * static_cast<std::size_t>(lattice.y.pitch));
    for (int col = 0; col < lattice.cols(); ++col)
      samples.push_back(sample_at(picture, points_of(lattice, {row, col}, shown)));
  }
  return samples;
}

std::vector<ColorVector> colors_within(const IntegralImage& picture, const Lattice& lattice, Place place) {
  const SamplePoints where = points_of(lattice, place, {});
  std::vector<ColorVector> colors(where.points.size());
  std::ranges::transform(where.points, colors.begin(),
                         [&](Point point) { return picture.around(point, where.radius); });
  return colors;
}

}  // namespace minpaint::screenshot
