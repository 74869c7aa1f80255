#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "flood/blob/blob_graph.hpp"

namespace minpaint::search {

/// The regions within each distance of a blob, worked out as they are asked for.
template <int Words>
class Layers {
 public:
  using Set = Bits<Words>;

  Layers(Budget& budget, const BlobGraph<Words>& graph)
      : graph_(graph),
        sets_(budget, 2 * (graph.diameter() + 1)),
        parent_{sets_.data()},
        own_{sets_.data() + graph.diameter() + 1} {}

  void reset(const Blob<Words>& blob) {
    parent_.start(blob);
    now_ = &parent_;
  }

  /// Turns to a blob that holds the one of the last `reset`. If it adds few regions, its layers are that
  /// one's and their balls.
  void reset_to_child(const Blob<Words>& blob) {
    own_.start(blob);
    now_ = &own_;
    const Set added = blob.held - parent_.within[0];
    added_count_ = 0;
    if (added.count() <= kMostAdded) added.for_each([&](int region) { added_[added_count_++] = region; });
  }

  const Set& within(int steps) {
    steps = std::min(steps, graph_.diameter());
    if (now_->known < steps) extend_to(steps);
    return now_->within[steps];
  }

  /// The sum of all regions' distances from the rim.
  int total_distance() {
    int total = 0;
    for (int steps = 1, left = 1; left > 0; ++steps, total += left)
      left = graph_.size - within(steps).count();
    return total;
  }

 private:
  static constexpr int kMostAdded = 32;

  struct Stack {
    void start(const Blob<Words>& blob) {
      within[0] = blob.held;
      within[1] = blob.reach;
      known = 1;
    }

    Set* within;
    int known = 0;
  };

  // A kernel of its own, or each caller would hold a copy.
  void extend_to(int steps) {
    run_kernel(graph_.instructions, [this, steps] {
      const bool by_balls = now_ == &own_ && added_count_ > 0;
      Stack& walked = by_balls ? parent_ : *now_;
      for (int& k = walked.known; k < steps; ++k)
        walked.within[k + 1] = graph_.around_ring(walked.within[k], walked.within[k - 1]);
      for (int& k = now_->known; k < steps; ++k) {
        Set layer = parent_.within[k + 1];
        const Set* balls = graph_.balls(k + 1);
        for (int i = 0; i < added_count_; ++i) layer |= balls[added_[i]];
        own_.within[k + 1] = layer;
      }
    });
  }

  const BlobGraph<Words>& graph_;
  Buffer<Set> sets_;
  Stack parent_;
  Stack own_;
  Stack* now_ = &parent_;
  std::array<int, kMostAdded> added_{};
  int added_count_ = 0;
};

}  // namespace minpaint::search
