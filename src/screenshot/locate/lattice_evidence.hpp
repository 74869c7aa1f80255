#pragma once

#include <optional>
#include <vector>

#include "graphics/lattice.hpp"
#include "screenshot/pixels/integral_image.hpp"
#include "screenshot/pixels/window.hpp"

namespace minpaint::screenshot {

/// How plainly an edge runs along the straight line from `from` to `to`, which is vertical or horizontal:
/// from 0 to 1. It may lie up to `slack` pixels to either side.
float edge_along(const IntegralImage& picture, Point from, Point to, double slack);

/// A lattice continued over the whole picture, with the evidence for it at every slot. Edges on the sides
/// of cells speak for it, and edges inside them against it. The board is the window where it is strongest.
class LatticeEvidence {
 public:
  LatticeEvidence(const IntegralImage& picture, const Lattice& seed);

  Window all() const { return {{0, lattice_.y.count}, {0, lattice_.x.count}}; }
  Lattice lattice_of(Window window) const;
  /// The slots that `part`, which has the same lines, covers.
  Window window_of(const Lattice& part) const;
  /// Whether cell (0, 0) of `window` would point right, as the triangle tiling demands.
  bool starts_right(Window window) const;

  /// From -1 to 1: the edge on the left of a slot, and the one above it. Each has one more line than there
  /// are slots.
  float left(int row, int col) const { return left_[index(row, col)]; }
  float above(int row, int col) const { return above_[index(row, col)]; }
  /// From 0 to 1: how much the color changes within the slot's cells.
  float mixture(int row, int col) const { return mixture_[index(row, col)]; }
  /// The edge between the two triangles of a slot.
  float slant(int row, int col) const { return slant_[index(row, col)]; }

  /// Of the sides between the slots of `window`, of which there must be two.
  double mean_edge_within(Window window) const;
  /// About the number of cell sides in `window` that show an edge, less the mixed cells.
  double score(Window window) const;
  std::optional<Window> best_window() const;
  /// Of `rows` by `cols` slots. A side on the picture's own border counts as an edge.
  std::optional<Window> best_window(int rows, int cols) const;

 private:
  int index(int row, int col) const { return row * (lattice_.x.count + 1) + col; }
  bool slots_are_cells() const { return definition_of(lattice_.tiling).cut_rows == 0; }
  void measure_sides(const IntegralImage& picture, int row, int col);
  void measure_square(const IntegralImage& picture, int row, int col);
  void measure_triangles(const IntegralImage& picture, int row, int col);
  void sum_columns();
  double column_score(Span rows, int col) const;
  double left_score(Span rows, int col) const {
    return left_sums_[index(rows.end, col)] - left_sums_[index(rows.first, col)];
  }

  Lattice lattice_;
  Point size_;
  int parity_ = 0;  // Of row + col in the slots whose upper triangle points right.
  std::vector<float> left_, above_, mixture_, slant_;
  std::vector<double> left_sums_, slot_sums_;  // Down each column.
};

/// Whether `line` lies on one of the two borders of a picture that is `length` across, give or take a sliver.
bool on_border(const Axis& axis, int line, double length);

}  // namespace minpaint::screenshot
