#pragma once

#include <vector>

#include "minpaint/board.hpp"

namespace minpaint {

/// Which positions of a board touch, by index in row order. Holes are among them: callers skip those.
class Adjacency {
 public:
  explicit Adjacency(const Board& board);

  template <class Visit>
  void for_each_neighbor(int cell, Visit visit) const {
    if (tiling_ == Tiling::graph) {
      for (int i = first_[cell]; i < first_[cell + 1]; ++i) visit(neighbors_[i]);
      return;
    }
    const int row = cell / cols_;
    const int col = cell % cols_;
    const bool square = tiling_ == Tiling::square;
    const bool points_right = (row + col) % 2 == 0;
    if (row > 0) visit(cell - cols_);
    if (col > 0 && (square || points_right)) visit(cell - 1);
    if (col + 1 < cols_ && (square || !points_right)) visit(cell + 1);
    if (row + 1 < rows_) visit(cell + cols_);
  }

 private:
  int rows_;
  int cols_;
  Tiling tiling_;
  std::vector<int> first_;  // Graphs only: where each vertex's neighbors start.
  std::vector<int> neighbors_;
};

}  // namespace minpaint
