#pragma once

#include <unordered_map>
#include <vector>

#include "board/adjacency.hpp"
#include "board/watch.hpp"
#include "minpaint/board.hpp"

namespace minpaint {

/// A board under the real bucket fill. It shares nothing with the solvers, whose answers it checks.
///
/// A cell is visited once, when a fill first reaches it and it joins a patch. From then on a fill
/// recolors the patch as a whole, so a long solution of a large board replays in about linear time.
class Canvas {
 public:
  /// `board` must outlive the canvas. Cells are indices in row order, and must not be holes.
  explicit Canvas(const Board& board, Watch watch = {});

  struct Effect {
    ColorId old_color;
    std::size_t cells;  ///< How many were painted.
    int joined = 0;     ///< How many other regions they now form one with.
  };

  Effect fill(int cell, ColorId color);
  bool same_region(int a, int b);
  /// `kHole` for a hole.
  ColorId color_at(int cell);

 private:
  struct Patch {
    int merged_into;
    ColorId color;
    std::unordered_map<ColorId, std::vector<int>> fresh_beside;  // Cells in no patch when listed, by color.
    std::vector<int> patches_beside;
    std::size_t cells = 0;
  };

  int patch_at(int cell);
  int root_of(int patch);
  int spread(int patch, std::vector<int> cells);
  int merge(int a, int b);

  const Board& board_;
  Watch watch_;
  Adjacency adjacency_;
  std::vector<int> patch_of_;
  std::vector<Patch> patches_;
};

}  // namespace minpaint
