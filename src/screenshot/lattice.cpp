#include "screenshot/lattice.hpp"

#include <algorithm>

namespace minpaint {

Polygon Lattice::outline(Place place) const {
  const auto [row, col] = place;
  if (tiling == Tiling::triangle) {
    const bool points_right = (row + col) % 2 == 0;
    const double flat = x.at(points_right ? col : col + 1);
    const double tip = x.at(points_right ? col + 1 : col);
    return {{flat, y.at(std::max(row - 1, 0))}, {tip, y.at(row)}, {flat, y.at(std::min(row + 1, y.count))}};
  }
  const double left = x.at(col) + gap / 2;
  const double right = x.at(col + 1) - gap / 2;
  const double top = y.at(row) + gap / 2;
  const double bottom = y.at(row + 1) - gap / 2;
  return {{left, top}, {right, top}, {right, bottom}, {left, bottom}};
}

Point Lattice::center(Place place) const {
  const Polygon corners = outline(place);
  Point sum;
  for (const Point corner : corners) sum = sum + corner;
  return sum * (1.0 / static_cast<double>(corners.size()));
}

}  // namespace minpaint
