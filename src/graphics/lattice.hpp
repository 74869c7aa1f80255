#pragma once

#include <optional>
#include <vector>

#include "board/size.hpp"
#include "board/tilings.hpp"

namespace minpaint {

struct Point {
  double x = 0;
  double y = 0;

  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

inline double dot(Point a, Point b) {
  return a.x * b.x + a.y * b.y;
}

inline double cross(Point a, Point b) {
  return a.x * b.y - a.y * b.x;
}

using Polygon = std::vector<Point>;

/// The mean of its corners.
Point middle_of(const Polygon& polygon);

/// Evenly spaced lines, which bound `count` spaces.
struct Axis {
  double start = 0;
  double pitch = 1;
  int count = 0;

  double at(double line) const { return start + line * pitch; }
  double end() const { return at(count); }
  double length() const { return count * pitch; }
};

/// Where the cells of a board lie in a picture. The two axes cut it into slots. A slot is a square cell; or
/// most of a hexagon; or the lower half of one triangle and the upper half of the next:
///
///     +------+   line r: the middle of row r
///     |    / |
///     |  /   |   r + c is even: cell (r, c) is on the left, cell (r + 1, c) on the right
///     +------+   line r + 1
struct Lattice {
  Tiling tiling = Tiling::square;
  Axis x;
  Axis y;
  double gap = 0;  ///< Between square cells, centered on the lines.
  /// Rows run down the picture, as they do among hexagons with a side on top. `x` is then measured downward.
  bool is_transposed = false;

  /// Regular cells from the origin on, with columns `pitch` apart.
  static Lattice regular(Tiling tiling, Size size, double pitch = 1);

  static int slot_rows(Tiling tiling, int rows) { return rows - definition_of(tiling).cut_rows; }
  int rows() const { return y.count + definition_of(tiling).cut_rows; }
  int cols() const { return x.count; }
  /// From the axes to the picture, or back.
  Point turned(Point point) const { return is_transposed ? Point{point.y, point.x} : point; }
  Point top_left() const { return turned({x.start, y.start}); }
  /// The width and height of all the cells.
  Point size() const;

  /// The corners of a cell, in the order of its shape's sides.
  Polygon outline(Place place) const;
  Point center(Place place) const;
  /// The radius of the largest circle within a cell that is not cut.
  double inradius() const;
  std::optional<Place> cell_at(Point point) const;
};

}  // namespace minpaint
