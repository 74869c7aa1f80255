#pragma once

#include <array>
#include <optional>
#include <vector>

#include "board/adjacency.hpp"
#include "board/watch.hpp"
#include "generate/shape.hpp"
#include "minpaint/generate.hpp"

namespace minpaint::design {

/// Cells by index, in rising order.
using CellList = std::vector<int>;

/// What a level is drawn on: a board's cells, their lanes, and their twins under the symmetry.
class Grid {
 public:
  /// Only the size, tiling and holes of `blank` matter. Throws `InputError` if it lacks the symmetry.
  Grid(Board blank, std::optional<Symmetry> symmetry, Watch watch);

  const Board& blank() const { return blank_; }
  Tiling tiling() const { return blank_.tiling(); }
  const Adjacency& adjacency() const { return adjacency_; }
  int size() const { return static_cast<int>(twins_.size()); }
  bool is_hole(int cell) const { return blank_.cells()[cell] == kHole; }
  /// Those that are not holes.
  const CellList& cells() const { return cells_; }

  /// The cell that has the same color, which without a symmetry is itself. It may be a hole.
  int twin(int cell) const { return twins_[cell]; }
  bool has_symmetry() const { return symmetry_.has_value(); }
  /// Whether the twin of each hole is a hole.
  bool has_symmetric_holes() const { return has_symmetric_holes_; }
  /// Whether the twins of a lane of axis 1 form a lane of axis 2. Any other lane's are parallel to it.
  bool swaps_slants() const { return symmetry_ == Symmetry::mirror && tiling() != Tiling::square; }
  /// Whether every cell lies in the same lane of the axis as its twin.
  bool keeps_lanes(int axis) const;

  /// How many axes have connected lanes.
  int axes() const { return tiling() == Tiling::square ? 2 : 3; }
  const Lanes& lanes(int cell) const { return lanes_[cell]; }
  /// The lanes that hold a cell or its twin.
  Span extent(int axis) const { return extent_.spans[axis]; }
  /// How many cells two lanes share where they cross.
  int cells_per_crossing() const { return tiling() == Tiling::triangle ? 2 : 1; }
  /// In lanes, the side of each of `count` equal parts of the board. At least 1.
  int side_of_parts(int count) const;

  /// Every pass over many cells tells it, so that a limit can end the pass.
  Watch& watch() const { return watch_; }

  /// The cells that pass the test, or whose twins do.
  template <class Test>
  CellList cells_where(Test test) const {
    watch_.step(cells_.size());
    CellList found;
    for (const int cell : cells_) {
      if (test(lanes_[cell]) || test(lanes_[twins_[cell]])) found.push_back(cell);
    }
    return found;
  }
  CellList cells_in(const Shape& shape) const {
    return cells_where([&](const Lanes& lanes) { return shape.contains(lanes); });
  }

 private:
  Board blank_;
  std::optional<Symmetry> symmetry_;
  mutable Watch watch_;
  Adjacency adjacency_;
  std::vector<int> twins_;
  bool has_symmetric_holes_;
  std::vector<Lanes> lanes_;
  CellList cells_;
  Shape extent_;
};

}  // namespace minpaint::design
