#pragma once

#include <array>

#include "minpaint/board.hpp"

// A lane is a straight line of cells, and an axis numbers a family of parallel lanes. Shapes are bounded by
// lanes, so their edges are clean on every tiling.
//
//   axis   squares            triangles   hexagons
//   0      rows               columns     rows
//   1      columns            a slant     a slant
//   2      rising diagonals   the other   the other
//   3      falling diagonals  -           -
namespace minpaint::design {

inline constexpr int kAxes = 4;

/// A cell's lane on each axis.
using Lanes = std::array<int, kAxes>;

Lanes lanes_of(Tiling tiling, Place place);

/// Lanes side by side. By default, all of them.
struct Span {
  static constexpr int kFar = 1 << 29;

  int first = -kFar;
  int last = kFar;

  int width() const { return last - first + 1; }
  Span grown(int lanes) const { return {first - lanes, last + lanes}; }
};

/// The cells that lie within a span on every axis: a band, a bar, a diamond, a triangle or a hexagon.
struct Shape {
  std::array<Span, kAxes> spans;

  static Shape of(const Lanes& cell);
  static Shape band(int axis, Span span) { return Shape().cut(axis, span); }

  /// With another span on one axis.
  Shape cut(int axis, Span span) const;
  /// Stretched to hold a cell.
  Shape with(const Lanes& cell) const;
  Shape grown(int lanes) const;

  bool contains(const Lanes& cell) const {
    for (int axis = 0; axis < kAxes; ++axis) {
      if (cell[axis] < spans[axis].first || cell[axis] > spans[axis].last) return false;
    }
    return true;
  }
};

}  // namespace minpaint::design
