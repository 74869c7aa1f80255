// How many of a trunk's remaining moves its sides can take.
//
// If sides take s moves and the trunk must play F colors itself, it ends the first of them by its move
// number left - s - F + 1. So s is ruled out if sides of that cost cannot bring it all regions of any
// of those colors by then (docs/proofs.md).
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "flood/blob/ball_cover.hpp"
#include "flood/blob/side_capacity.hpp"

namespace minpaint::search {

/// What is known of a state's sides.
struct SideLimits {
  int budget = 0;  ///< A cost that they cannot pass; 0 if there can be none.
  /// Bit (cost - 1) * colors + color is set if sides of that cost cannot end that color first.
  Word refuted = 0;
};

template <int Words>
class SideBound {
 public:
  /// A blob, or a group in the middle of a move to `first_color`.
  struct Trunk {
    const Blob<Words>& blob;
    int first_color;
    int left;  ///< Moves to finish in. For a group, they count the move under way once.
    SideLimits known;
  };

  /// `layers` are those of the blob to bound, or of the group after its move, whenever this is asked.
  SideBound(Budget& budget, const BlobGraph<Words>& graph, const SideCapacity& capacity,
            const ColorWords& words, Layers<Words>& layers)
      : graph_(graph),
        capacity_(capacity),
        cover_(budget, graph, words, layers),
        cost_to_leave_(graph.colors),
        too_soon_(graph.colors) {}

  /// The most that the sides of `parent` can cost; 0 if it can have none.
  /// It tries every cost and color, since its children need not try again those that fail.
  int bound_parent(const Trunk& parent, int effort) {
    std::ranges::fill(too_soon_, Turns{});
    int highest = 0;
    for_each_case(parent, effort, [&](int color, int turn, int cost) {
      if ((parent.known.refuted & bit_of(color, cost)) == 0 && cover_.may_cover(color, turn, cost)) {
        highest = std::max(highest, cost);
      } else if (cost < kRemembered) {
        too_soon_[color][cost] = turn;
      }
    });
    return highest;
  }

  /// Stops at the first case that is possible. `child` was made from the parent last bounded, which has since
  /// completed `turns` moves and taken on sides that cost `sides`.
  SideLimits bound_child(const Trunk& child, int turns, int sides, int effort) {
    SideLimits found;
    for_each_case(child, effort, [&](int color, int turn, int cost) {
      if (cost + sides >= kRemembered || turn + turns > too_soon_[color][cost + sides]) {
        if (found.budget > 0) return;
        if (cover_.may_cover(color, turn, cost)) {
          found.budget = cost;
          return;
        }
      }
      found.refuted |= bit_of(color, cost);
    });
    return found;
  }

  /// A cost that the sides of `trunk` cannot pass, from the colors that it must play alone.
  int by_colors(const Trunk& trunk) {
    int cost = std::min(trunk.known.budget, trunk.left - weigh_colors(trunk.blob));
    while (cost > 0 && cost + own_colors(cost) > trunk.left) --cost;
    return std::max(cost, 0);
  }

  /// Returns how many colors the trunk must play whatever its sides do: sides cannot touch its rim.
  /// Every bound starts with this.
  int weigh_colors(const Blob<Words>& trunk) {
    int certain = 0;
    for (int c = 0; c < graph_.colors; ++c) {
      const bool own = c == graph_.target || trunk.rim().meets(graph_.of_color[c]);
      cost_to_leave_[c] = own ? kNever : capacity_.cost_to_hold(c, (graph_.of_color[c] - trunk.held).count());
      certain += own ? 1 : 0;
    }
    return certain;
  }

  /// Whether the trunk last weighed might never play `color`, if its sides cost at most `budget`.
  /// Before any is weighed, that holds of every color.
  bool may_leave(int color, int budget) const { return cost_to_leave_[color] <= budget; }

 private:
  static constexpr int kNever = std::numeric_limits<int>::max();
  // Must be the same for a child as for a parent: `refuted` is sound only if both get the same turns.
  static constexpr int kOwnColorsEffort = 100;
  static constexpr int kRemembered = 16;
  using Turns = std::array<std::int16_t, kRemembered>;  // By the cost of the sides.

  Word bit_of(int color, int cost) const {
    const int place = (cost - 1) * graph_.colors + color;
    return place < kWordBits ? Word{1} << place : 0;
  }

  // Visits each cost of sides, highest first, with each color that the trunk may then end first, and the
  // latest turn at which it does. A kernel of its own, or each caller would hold a copy.
  template <class Visit>
  void for_each_case(const Trunk& trunk, int effort, Visit visit) {
    run_kernel(graph_.instructions, [&] {
      const int lag = trunk.first_color == kNone ? 0 : 1;
      const int most = std::min(trunk.known.budget, trunk.left - weigh_colors(trunk.blob));
      cover_.start(trunk.blob, lag, kOwnColorsEffort);
      for (int cost = 1; cost <= most; ++cost) {
        for (int c = 0; c < graph_.colors; ++c) {
          if (cost_to_leave_[c] == cost && !cover_.may_cover(c, 0, cost)) ++cost_to_leave_[c];
        }
      }
      cover_.start(trunk.blob, lag, effort);
      for (int cost = most; cost >= 1; --cost) {
        const int own = own_colors(cost);
        const int turn = trunk.left - cost - own + 1;
        for (int c = 0; c < graph_.colors && turn >= 1; ++c) {
          if (cost_to_leave_[c] <= cost || (c == graph_.target && own > 1)) continue;
          if (turn > 1 || trunk.first_color == kNone || c == trunk.first_color) visit(c, turn, cost);
        }
      }
    });
  }

  // How many colors the trunk last weighed must play if its sides take `cost` moves.
  int own_colors(int cost) const {
    return static_cast<int>(
        std::ranges::count_if(cost_to_leave_, [cost](int to_leave) { return to_leave > cost; }));
  }

  const BlobGraph<Words>& graph_;
  const SideCapacity& capacity_;
  BallCover<Words> cover_;
  std::vector<int> cost_to_leave_;  // By color: what sides must cost for the trunk not to play it.
  std::vector<Turns> too_soon_;     // By color: a turn by which the parent cannot end it.
};

}  // namespace minpaint::search
