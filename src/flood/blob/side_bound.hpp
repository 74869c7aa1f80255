// How many of a trunk's remaining moves its sides can take.
//
// If sides take s moves and the trunk must play F colors itself, it ends the first of them by its
// move i = left - s - F + 1. Each region of that color is then within i steps of the trunk, or in a
// ball that stands for some sides:
//
//   sides of cost e joined by then   radius i - 1 + e, centered within e + 1 of the trunk
//   a side of cost e joined later    radius e - 1, centered beyond the rim
//
// So s is ruled out if no color can be covered by balls whose costs add up to s. The balls hold all
// that real sides could, so this never rules out too much (docs/algorithm.md).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "flood/blob/layers.hpp"

namespace minpaint::search {

/// The most regions of each color that sides of a given total cost can hold before they join.
class SideCapacity {
 public:
  template <int Words>
  SideCapacity(Budget& budget, const BlobGraph<Words>& graph) : most_(graph.colors) {
    for (int c = 0; c < graph.colors; ++c) {
      std::vector<int>& most = most_[c] = {0};
      for (const int total = graph.of_color[c].count(); most.back() < total;) {
        budget.check();
        const int cost = static_cast<int>(most.size());
        int best = 0;
        for (int v = 0; v < graph.size; ++v)
          best = std::max(best, (graph.ball(v, cost - 1) & graph.of_color[c]).count());
        for (int part = 1; part < cost; ++part) best = std::max(best, most[part] + most[cost - part]);
        most.push_back(best);
      }
    }
  }

  /// The least cost of sides that hold `count` regions of `color`.
  int cost_to_hold(int color, int count) const {
    int cost = 0;
    while (most_[color][cost] < count) ++cost;
    return cost;
  }

 private:
  std::vector<std::vector<int>> most_;
};

template <int Words>
class SideBound {
 public:
  using Set = Bits<Words>;

  /// `layers` are those of the blob to bound, whenever this is asked.
  SideBound(const BlobGraph<Words>& graph, const SideCapacity& capacity, Layers<Words>& layers)
      : graph_(graph), capacity_(capacity), layers_(layers), cost_to_leave_(graph.colors) {}

  /// The most moves, up to `most`, that sides can take if `blob` is to finish in `left`; 0 if none can.
  /// After `effort` tries at a cover it gives up, and allows the cost that it was ruling out.
  int for_blob(const Blob<Words>& blob, int left, int most, int effort) {
    return side_budget(blob, kNone, left, most, effort);
  }

  /// The same for blobs in the middle of a move to `color`, which takes them to the blob of the layers.
  /// `left` counts that move once.
  int for_group(const Blob<Words>& group, int color, int left, int most, int effort) {
    return side_budget(group, color, left, most, effort);
  }

 private:
  static constexpr int kNever = std::numeric_limits<int>::max();

  // The sets of regions that one choice of ball leaves uncovered. Only the minimal ones matter.
  struct Remainders {
    static constexpr int kMost = 16;

    // Returns false if there are too many.
    bool add(const Set& remainder) {
      for (int i = 0; i < size; ++i) {
        if (Set::load(sets[i].data()).within(remainder)) return true;
      }
      int kept = 0;
      for (int i = 0; i < size; ++i) {
        sets[kept] = sets[i];
        kept += remainder.within(Set::load(sets[i].data())) ? 0 : 1;
      }
      if (kept == kMost) return false;
      remainder.store(sets[kept].data());
      size = kept + 1;
      return true;
    }

    std::array<std::array<Word, Words>, kMost> sets;  // Plain words, which need no clearing.
    int size = 0;
  };

  // All that the trunk can take in `moves` moves of its own.
  const Set& taken_in(int moves) { return layers_.within(moves - lag_); }

  // A kernel of its own, or each caller would hold a copy.
  int side_budget(const Blob<Words>& trunk, int first_color, int left, int most, int effort) {
    effort_ = effort;
    lag_ = first_color == kNone ? 0 : 1;
    run_kernel(graph_.instructions, [&] { most = highest_cost(trunk, first_color, left, most); });
    return most;
  }

  int highest_cost(const Blob<Words>& trunk, int first_color, int left, int most) {
    const Set rim = trunk.rim();
    int certain = 0;
    for (int c = 0; c < graph_.colors; ++c) {
      const bool own = c == graph_.target || rim.meets(graph_.of_color[c]);
      cost_to_leave_[c] = own ? kNever : capacity_.cost_to_hold(c, (graph_.of_color[c] - trunk.held).count());
      certain += own ? 1 : 0;
    }
    for (int sides = std::min(most, left - certain); sides >= 1; --sides) {
      int own_colors = 0;
      for (const int cost : cost_to_leave_) own_colors += cost > sides ? 1 : 0;
      turn_ = left - sides - own_colors + 1;
      if (turn_ < 1) continue;
      for (int c = 0; c < graph_.colors; ++c) {
        if (turn_ == 1 && first_color != kNone && c != first_color) continue;
        const bool may_end_first = cost_to_leave_[c] > sides && (c != graph_.target || own_colors == 1);
        if (may_end_first && may_cover(graph_.of_color[c] - taken_in(turn_), sides)) return sides;
      }
    }
    return 0;
  }

  bool may_cover(const Set& regions, int cost) {
    if (regions.count() <= cost || --effort_ < 0) return true;
    if (one_ball_covers(regions, taken_in(cost + 1), turn_ - 1 + cost)) return true;
    return cost > 1 && may_cover_in_parts(regions, cost);
  }

  bool one_ball_covers(const Set& regions, Set centers, int radius) const {
    const Set* balls = graph_.balls(radius);
    return !regions.any_of([&](int region) { return (centers &= balls[region]).none(); });
  }

  // Some ball holds the farthest region. Tries each, and covers what it leaves.
  bool may_cover_in_parts(const Set& regions, int cost) {
    const Set beyond_rim = graph_.all - taken_in(1);
    if (one_ball_covers(regions, beyond_rim, cost - 1)) return true;
    const int farthest = layers_.farthest_of(regions);
    for (int part = cost - 1; part >= 1; --part) {
      Remainders remainders;
      const auto add_balls = [&](const Set& centers, int radius) {
        const Set* balls = graph_.balls(radius);
        return !(centers & balls[farthest]).any_of([&](int center) {
          return !remainders.add(regions - balls[center]);
        });
      };
      if (!add_balls(taken_in(part + 1), turn_ - 1 + part) || !add_balls(beyond_rim, part - 1)) return true;
      for (int i = 0; i < remainders.size; ++i) {
        if (may_cover_again(Set::load(remainders.sets[i].data()), cost - part)) return true;
      }
    }
    return false;
  }

  // A kernel is inlined whole, so recursion starts a new one.
  bool may_cover_again(const Set& regions, int cost) {
    bool covered = false;
    run_kernel(graph_.instructions, [&] { covered = may_cover(regions, cost); });
    return covered;
  }

  const BlobGraph<Words>& graph_;
  const SideCapacity& capacity_;
  Layers<Words>& layers_;
  std::vector<int> cost_to_leave_;  // By color: what sides must cost for the trunk not to play it.
  int lag_ = 0;
  int turn_ = 0;
  int effort_ = 0;
};

}  // namespace minpaint::search
