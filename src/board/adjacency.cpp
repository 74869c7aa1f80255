#include "board/adjacency.hpp"

#include <algorithm>
#include <numeric>

namespace minpaint {

Adjacency::Adjacency(const Board& board)
    : rows_(board.rows()), cols_(board.cols()), tiling_(&definition_of(board.tiling())) {
  if (board.tiling() != Tiling::graph) {
    for (std::size_t shape = 0; shape < steps_.size(); ++shape) {
      for (const CellSide& side : tiling_->shapes[shape].sides) steps_[shape].push_back(side.across);
      std::ranges::sort(steps_[shape], {}, [](Place step) { return std::pair(step.row, step.col); });
    }
    return;
  }
  first_.assign(cols_ + 1, 0);
  for (const auto& [a, b] : board.edges()) {
    ++first_[a];
    ++first_[b];
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  neighbors_.resize(first_.back());
  for (const auto& [a, b] : board.edges()) {
    neighbors_[--first_[a]] = b;
    neighbors_[--first_[b]] = a;
  }
}

}  // namespace minpaint
