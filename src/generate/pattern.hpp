#pragma once

#include <vector>

#include "generate/grid.hpp"

namespace minpaint::design {

/// Cells that take one color. With each cell it holds its twin, so every coloring is symmetric.
struct Stroke {
  CellList cells;
  int beside = 0;  ///< An earlier stroke that it must differ from, to be seen.
};

/// Where two strokes cross, and either may pass over the other.
struct Crossing {
  CellList cells;
  int over = 0;
  int under = 0;
};

/// A drawing without its colors. Later strokes cover earlier ones, except at crossings.
class Pattern {
 public:
  /// The first stroke, which covers the board.
  static constexpr int kGround = 0;

  explicit Pattern(const Grid& grid) : strokes_{{grid.cells()}} {}

  const std::vector<Stroke>& strokes() const { return strokes_; }
  const std::vector<Crossing>& crossings() const { return crossings_; }
  int size() const { return static_cast<int>(strokes_.size()); }

  /// Returns the stroke's number, or `beside` if it has no cells.
  int add(CellList cells, int beside = kGround);
  /// Makes two strokes take turns on top wherever they meet, in row order and starting with `first`.
  void interlace(const Grid& grid, int first, int second);

  /// The stroke that shows in each cell, if the `flipped` crossings go the other way.
  std::vector<int> strokes_on_top(const Grid& grid, const std::vector<int>& flipped = {}) const;

 private:
  std::vector<Stroke> strokes_;
  std::vector<Crossing> crossings_;
};

CellList cells_in_both(const CellList& first, const CellList& second);
/// The connected pieces, in row order. A piece and its twin are one.
std::vector<CellList> pieces_of(const Grid& grid, const CellList& cells);

}  // namespace minpaint::design
