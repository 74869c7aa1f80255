#include "board/adjacency.hpp"

#include <numeric>

namespace minpaint {

Adjacency::Adjacency(const Board& board) : rows_(board.rows()), cols_(board.cols()), tiling_(board.tiling()) {
  if (tiling_ != Tiling::graph) return;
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
