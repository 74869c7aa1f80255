#pragma once

#include <numbers>
#include <vector>

#include "minpaint/board.hpp"

namespace minpaint {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

using Polygon = std::vector<Point>;

/// Evenly spaced lines, which bound `count` spaces.
struct Axis {
  double start = 0;
  double pitch = 1;
  int count = 0;

  double at(double line) const { return start + line * pitch; }
  double end() const { return at(count); }
  double length() const { return count * pitch; }
};

/// Where the cells of a board lie in a picture. The two axes cut it into slots. A slot is a square cell,
/// or the lower half of one triangle and the upper half of the next:
///
///     +------+   line r: the middle of row r
///     |    / |
///     |  /   |   r + c is even: cell (r, c) is on the left, cell (r + 1, c) on the right
///     +------+   line r + 1
struct Lattice {
  /// The height of a slot over its width, when triangles are equilateral.
  static constexpr double kTriangleRise = std::numbers::inv_sqrt3;

  Tiling tiling = Tiling::square;
  Axis x;
  Axis y;
  double gap = 0;  ///< Between square cells, centered on the lines.

  static int slot_rows(Tiling tiling, int rows) { return tiling == Tiling::triangle ? rows - 1 : rows; }
  int rows() const { return tiling == Tiling::triangle ? y.count + 1 : y.count; }
  int cols() const { return x.count; }

  /// The corners of a cell. Triangles in the first and last rows are halves.
  Polygon outline(Place place) const;
  Point center(Place place) const;
};

}  // namespace minpaint
