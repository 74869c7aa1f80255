#pragma once

#include <algorithm>

#include "flood/blob/blob_graph.hpp"

namespace minpaint::search {

/// The regions within each distance of a blob, worked out as they are asked for.
template <int Words>
class Layers {
 public:
  using Set = Bits<Words>;

  Layers(Budget& budget, const BlobGraph<Words>& graph)
      : graph_(graph), within_(budget, graph.diameter() + 1) {}

  void reset(const Blob<Words>& blob) {
    within_[0] = blob.held;
    within_[1] = blob.reach;
    known_ = 1;
  }

  const Set& within(int steps) {
    steps = std::min(steps, graph_.diameter());
    for (; known_ < steps; ++known_)
      within_[known_ + 1] = graph_.around_ring(within_[known_], within_[known_ - 1]);
    return within_[steps];
  }

  /// The sum of all regions' distances from the rim.
  int total_distance() {
    int total = 0;
    for (int steps = 1, left = 1; left > 0; ++steps, total += left)
      left = graph_.size - within(steps).count();
    return total;
  }

 private:
  const BlobGraph<Words>& graph_;
  Buffer<Set> within_;
  int known_ = 0;
};

}  // namespace minpaint::search
