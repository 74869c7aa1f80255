#include "generate/shape.hpp"

#include <algorithm>

#include "generate/motions.hpp"

namespace minpaint::design {
namespace {

int divide_down(int number, int divisor) {
  return (number >= 0 ? number : number - divisor + 1) / divisor;
}

}  // namespace

// A hexagon's three lanes add up to 0, and a triangle's to -1 or -2.
Lanes lanes_of(Tiling tiling, Place place) {
  const auto [x, y] = middle_of(tiling, place);
  if (tiling == Tiling::triangle)
    return {place.col, divide_down(3 * y - x - 3, 6), divide_down(3 - 3 * y - x, 6), 0};
  if (tiling == Tiling::hex) return {y, (x - y) / 2, (-x - y) / 2, 0};
  return {y, x, y + x, y - x};
}

Shape Shape::of(const Lanes& cell) {
  Shape shape;
  for (int axis = 0; axis < kAxes; ++axis) shape.spans[axis] = {cell[axis], cell[axis]};
  return shape;
}

Shape Shape::cut(int axis, Span span) const {
  Shape shape = *this;
  shape.spans[axis] = span;
  return shape;
}

Shape Shape::with(const Lanes& cell) const {
  Shape shape;
  for (int axis = 0; axis < kAxes; ++axis)
    shape.spans[axis] = {std::min(spans[axis].first, cell[axis]), std::max(spans[axis].last, cell[axis])};
  return shape;
}

Shape Shape::grown(int lanes) const {
  Shape shape;
  for (int axis = 0; axis < kAxes; ++axis) shape.spans[axis] = spans[axis].grown(lanes);
  return shape;
}

}  // namespace minpaint::design
