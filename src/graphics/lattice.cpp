#include "graphics/lattice.hpp"

#include <algorithm>
#include <cmath>

namespace minpaint {
namespace {

// For a convex polygon, whichever way it turns.
bool holds(const Polygon& polygon, Point point) {
  bool has_left = false;
  bool has_right = false;
  for (std::size_t i = 0; i < polygon.size(); ++i) {
    const double turn = cross(polygon[(i + 1) % polygon.size()] - polygon[i], point - polygon[i]);
    has_left = has_left || turn < -1e-9;
    has_right = has_right || turn > 1e-9;
  }
  return has_left != has_right;
}

}  // namespace

Lattice Lattice::regular(Tiling tiling, Size size, double pitch) {
  // One row that is cut on both sides would have no height.
  return {tiling,
          {0, pitch, size.cols},
          {0, pitch * definition_of(tiling).rise, std::max(1, slot_rows(tiling, size.rows))}};
}

Point Lattice::size() const {
  const TilingDefinition& definition = definition_of(tiling);
  return turned({(x.count + definition.overhang_x) * x.pitch, (y.count + definition.overhang_y) * y.pitch});
}

Polygon Lattice::outline(Place place) const {
  const TilingDefinition& definition = definition_of(tiling);
  const auto inward = [&](double part) { return part < 0.5 ? gap / 2 : -gap / 2; };
  Polygon corners;
  for (const CellSide& side : definition.shape_at(place).sides) {
    const double line = std::clamp(place.row + side.y, 0.0, y.count + definition.overhang_y);
    corners.push_back(turned({x.at(place.col + side.x) + inward(side.x), y.at(line) + inward(side.y)}));
  }
  return corners;
}

double Lattice::inradius() const {
  const Lattice ample = {tiling, x, {0, y.pitch, 3}};
  const Polygon corners = ample.outline({1, 0});
  const Point side = corners[1] - corners[0];
  return std::abs(cross(side, ample.center({1, 0}) - corners[0])) / std::hypot(side.x, side.y);
}

// No cell reaches further than the slots next to its own.
std::optional<Place> Lattice::cell_at(Point point) const {
  const auto slot = [](const Axis& axis, double at) {
    return static_cast<int>(std::clamp((at - axis.start) / axis.pitch, 0.0, 1.0 * axis.count));
  };
  const Place near = {slot(y, turned(point).y), slot(x, turned(point).x)};
  for (int row = std::max(near.row - 1, 0); row <= std::min(near.row + 1, rows() - 1); ++row) {
    for (int col = std::max(near.col - 1, 0); col <= std::min(near.col + 1, cols() - 1); ++col) {
      if (holds(outline({row, col}), point)) return Place{row, col};
    }
  }
  return std::nullopt;
}

Point Lattice::center(Place place) const {
  return middle_of(outline(place));
}

Point middle_of(const Polygon& polygon) {
  Point sum;
  for (const Point corner : polygon) sum = sum + corner;
  return sum * (1.0 / static_cast<double>(polygon.size()));
}

}  // namespace minpaint
