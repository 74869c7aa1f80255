#pragma once

#include <array>
#include <vector>

#include "graphics/lattice.hpp"
#include "screenshot/pixels/edges.hpp"

namespace minpaint::screenshot {

/// Slots or lines from `first` up to `end`.
struct Span {
  int first = 0;
  int end = 0;

  int size() const { return end - first; }
  friend bool operator==(const Span&, const Span&) = default;
};

/// A rectangle of slots.
struct Window {
  Span rows;
  Span cols;

  bool contains(Place slot) const {
    return slot.row >= rows.first && slot.row < rows.end && slot.col >= cols.first && slot.col < cols.end;
  }
  /// In row order.
  std::vector<Place> slots() const {
    std::vector<Place> places;
    for (int row = rows.first; row < rows.end; ++row) {
      for (int col = cols.first; col < cols.end; ++col) places.push_back({row, col});
    }
    return places;
  }
  friend bool operator==(const Window&, const Window&) = default;
};

inline Window all_cells(const Lattice& lattice) {
  return {{0, lattice.rows()}, {0, lattice.cols()}};
}

/// The slots of `window`, which may lie beyond `lattice`.
inline Lattice part_of(const Lattice& lattice, Window window) {
  const auto part = [](const Axis& axis, Span span) {
    return Axis{axis.at(span.first), axis.pitch, span.size()};
  };
  return {lattice.tiling, part(lattice.x, window.cols), part(lattice.y, window.rows), lattice.gap};
}

/// One of the four sides of a window. A strip is one row or column of slots.
struct Side {
  Direction direction;
  bool is_far;  ///< The right or the bottom.

  int outward() const { return is_far ? 1 : -1; }
  Place step() const { return direction == Direction::vertical ? Place{0, outward()} : Place{outward(), 0}; }
  Span& span(Window& window) const { return direction == Direction::vertical ? window.cols : window.rows; }
  int& line(Window& window) const { return is_far ? span(window).end : span(window).first; }
  Window moved_out(Window window, int strips) const {
    line(window) += strips * outward();
    return window;
  }
  Window without_outermost(Window window) const { return moved_out(window, -1); }
  Window outermost(Window window) const {
    span(window) = is_far ? Span{line(window) - 1, line(window)} : Span{line(window), line(window) + 1};
    return window;
  }
  /// What lies between this side of `inner` and that of `outer`, as wide as `inner`.
  Window between(Window inner, Window outer) const {
    span(inner) = is_far ? Span{line(inner), line(outer)} : Span{line(outer), line(inner)};
    return inner;
  }
};

constexpr std::array<Side, 4> kSides{{{Direction::horizontal, false},
                                      {Direction::horizontal, true},
                                      {Direction::vertical, false},
                                      {Direction::vertical, true}}};

}  // namespace minpaint::screenshot
