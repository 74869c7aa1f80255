#pragma once

#include <algorithm>
#include <vector>

#include "flood/blob/blob_graph.hpp"

namespace minpaint::search {

/// The most regions of each color that sides of a given total cost can hold before they join.
/// A side of cost e, its joining move included, lies in a ball of radius e - 1.
class SideCapacity {
 public:
  template <int Words>
  SideCapacity(Budget& budget, const BlobGraph<Words>& graph) : cost_to_hold_(graph.colors) {
    std::vector<int> most;  // By cost.
    most.reserve(graph.diameter() + 2);
    for (int c = 0; c < graph.colors; ++c) {
      budget.check();
      const int total = graph.of_color[c].count();
      most.assign(1, 0);
      cost_to_hold_[c].reserve(total + 1);
      cost_to_hold_[c].push_back(0);
      while (most.back() < total) {
        const int cost = static_cast<int>(most.size());
        int best = 0;
        for (int v = 0; v < graph.size && best < total; ++v)
          best = std::max(best, (graph.ball(v, cost - 1) & graph.of_color[c]).count());
        for (int part = 1; part < cost; ++part) best = std::max(best, most[part] + most[cost - part]);
        most.push_back(best);
        cost_to_hold_[c].resize(best + 1, cost);
      }
    }
  }

  /// The least cost of sides that hold `count` regions of `color`.
  int cost_to_hold(int color, int count) const { return cost_to_hold_[color][count]; }

 private:
  std::vector<std::vector<int>> cost_to_hold_;
};

}  // namespace minpaint::search
