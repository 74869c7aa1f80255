#pragma once

#include <array>
#include <vector>

#include "board/tilings.hpp"
#include "minpaint/board.hpp"

namespace minpaint {

/// Which positions of a board touch, by index in row order. Holes are among them: callers skip those.
class Adjacency {
 public:
  explicit Adjacency(const Board& board);

  template <class Visit>
  void for_each_neighbor(int cell, Visit visit) const {
    if (!first_.empty()) {
      for (int i = first_[cell]; i < first_[cell + 1]; ++i) visit(neighbors_[i]);
      return;
    }
    const Place place = {cell / cols_, cell % cols_};
    for (const auto [down, right] : steps_[tiling_->shape_index(place)]) {
      if (is_below(place.row + down, rows_) && is_below(place.col + right, cols_))
        visit(cell + down * cols_ + right);
    }
  }

 private:
  static bool is_below(int index, int count) {
    return static_cast<unsigned>(index) < static_cast<unsigned>(count);
  }

  int rows_;
  int cols_;
  const TilingDefinition* tiling_;
  // For each shape, in row order. Seeded boards depend on that order.
  std::array<std::vector<Place>, 2> steps_;
  std::vector<int> first_;  // Graphs only: where each vertex's neighbors start.
  std::vector<int> neighbors_;
};

}  // namespace minpaint
