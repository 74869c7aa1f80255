#pragma once

#include <optional>
#include <vector>

#include "board/adjacency.hpp"
#include "board/watch.hpp"
#include "minpaint/generate.hpp"

namespace minpaint::design {

/// Cells by index, in rising order.
using CellList = std::vector<int>;

/// What a level is drawn on: a board's cells, and their twins under the symmetry.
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
  std::optional<Symmetry> symmetry() const { return symmetry_; }
  /// Whether the twin of each hole is a hole.
  bool has_symmetric_holes() const { return has_symmetric_holes_; }

  /// Every pass over many cells tells it, so that a limit can end the pass.
  Watch& watch() const { return watch_; }

 private:
  Board blank_;
  std::optional<Symmetry> symmetry_;
  mutable Watch watch_;
  Adjacency adjacency_;
  std::vector<int> twins_;
  bool has_symmetric_holes_;
  CellList cells_;
};

}  // namespace minpaint::design
