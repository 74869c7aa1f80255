#pragma once

#include <vector>

#include "generate/grid.hpp"

namespace minpaint::design {

/// What a grid's holes and symmetry leave to play on.
struct ReachableArea {
  int islands = 1;
  /// Cells that must start in the final color. Under one origin, no move reaches the other islands; and the
  /// twins of their cells match them.
  CellList frozen;
  int most_colors = 1;
  int cells = 1;  ///< Those that moves can reach.
};

/// A fixed origin must be a cell.
ReachableArea reachable_area(const Grid& grid, const Origin& origin, Watch watch);

}  // namespace minpaint::design
