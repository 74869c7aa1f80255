// How many of a trunk's remaining moves its sides can take.
//
// If sides take s moves and the trunk must play F colors itself, it ends the first of them by its move
// number left - s - F + 1. So s is ruled out if sides of that cost cannot bring it all regions of any
// of those colors by then, or if the others cannot follow in the moves that are left (docs/proofs.md).
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

#include "flood/blob/last_turns.hpp"
#include "flood/blob/side_capacity.hpp"

namespace minpaint::search {

/// What is known of a state's sides.
struct SideLimits {
  int budget = 0;  ///< A cost that they cannot pass; 0 if there can be none.
  /// Bit (cost - 1) * colors + color is set if sides of that cost cannot end that color first.
  Word refuted = 0;
};

/// What is ruled out for a state, and so for those that are made from it. By the cost of the state's sides.
struct RuledOut {
  static constexpr int kCosts = 16;

  struct Colors {
    Word own = 0;        ///< The trunk must play these.
    Word not_first = 0;  ///< It ends another of them before each of these.
  };
  std::array<Colors, kCosts> by_cost;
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
  /// Only `by_colors` and `weigh_colors` take an island of more than 64 colors.
  SideBound(Budget& budget, const BlobGraph<Words>& graph, const SideCapacity& capacity,
            const ColorWords& words, Layers<Words>& layers, bool checks_last_turns)
      : graph_(graph),
        capacity_(capacity),
        cover_(budget, graph, words, layers),
        last_turns_(graph, cover_),
        checks_last_turns_(checks_last_turns),
        cost_to_leave_(graph.colors) {}

  /// The most that the sides of `parent` can cost; 0 if it can have none.
  /// Its children need not try again what it has `found` to fail. A group leaves part of that to its
  /// families.
  int bound_parent(const Trunk& parent, int effort, RuledOut& found) {
    found = {};
    const Until until = parent.first_color == kNone ? Until::the_end : Until::each_cost_is_possible;
    return bound(parent, {until, effort, found, 0, &found}).budget;
  }

  /// The same for several children at once, each with a side of cost `side` more than the parent: `family`
  /// holds what any of them does, and reaches what all do. It adds to what is `known` of the parent.
  int bound_family(const Trunk& family, int side, int effort, RuledOut& known) {
    return bound(family, {Until::each_cost_is_possible, effort, known, side, &known}).budget;
  }

  /// Stops at the first case that is possible, so the budget is 0 if none is, but may else be too high.
  /// `child` has taken on a side of cost `side`, or none, since the state of which that is `known`.
  SideLimits bound_child(const Trunk& child, int side, int effort, const RuledOut& known) {
    return bound(child, {Until::one_case_is_possible, effort, known, side, nullptr});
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
  // Must be the same for a child as for a parent: `refuted` is sound only if both get the same colors.
  static constexpr int kOwnColorsEffort = 100;

  enum class Until : std::uint8_t { one_case_is_possible, each_cost_is_possible, the_end };

  struct Task {
    Until until;
    int effort;
    const RuledOut& inherited;
    int side;  // What the costs of `inherited` and `found` have over the trunk's.
    RuledOut* found;
  };

  // Goes through each cost of sides, and each color that the trunk may then end first. Low costs are the
  // quickest to find possible. A kernel of its own, or each caller would hold a copy.
  SideLimits bound(const Trunk& trunk, const Task& task) {
    SideLimits limits;
    run_kernel(graph_.instructions, [&] {
      const int lag = trunk.first_color == kNone ? 0 : 1;
      const int most = std::min(trunk.known.budget, trunk.left - weigh_colors(trunk.blob));
      find_own_colors(trunk.blob, lag, most);
      cover_.start(trunk.blob, lag, task.effort);
      for (int cost = 1, place = 0; cost <= most; ++cost, place += graph_.colors) {
        const Word own = own_color_bits(cost);
        const bool is_remembered = cost + task.side < RuledOut::kCosts;
        Word not_first = place < kWordBits ? trunk.known.refuted >> place & own : 0;
        if (is_remembered && (task.inherited.by_cost[cost + task.side].own & ~own) == 0)
          not_first |= task.inherited.by_cost[cost + task.side].not_first;
        const int turn = trunk.left - cost - std::popcount(own) + 1;
        const Word open = may_be_first(trunk, own, turn) & ~not_first;
        if (limits.budget == 0 || task.until != Until::one_case_is_possible)
          not_first |= rule_out(trunk, open, turn, cost, task.until);
        if ((open & ~not_first) != 0) limits.budget = cost;
        if (place < kWordBits) limits.refuted |= not_first << place;
        if (is_remembered && task.found != nullptr) task.found->by_cost[cost + task.side] = {own, not_first};
      }
    });
    return limits;
  }

  // Raises the cost to leave each color, up to `most`, while no late balls of that cost cover it.
  void find_own_colors(const Blob<Words>& trunk, int lag, int most) {
    if (std::ranges::min(cost_to_leave_) > most) return;
    cover_.start(trunk, lag, kOwnColorsEffort);
    for (int cost = 1; cost <= most; ++cost) {
      for (int c = 0; c < graph_.colors; ++c) {
        if (cost_to_leave_[c] == cost && !cover_.may_cover(c, 0, cost)) ++cost_to_leave_[c];
      }
    }
  }

  Word may_be_first(const Trunk& trunk, Word own, int turn) const {
    if (turn < 1) return 0;
    if (graph_.target != kNone && std::popcount(own) > 1) own &= ~(Word{1} << graph_.target);
    return turn == 1 && trunk.first_color != kNone ? own & Word{1} << trunk.first_color : own;
  }

  // Those of `colors` that the trunk cannot end first, which it would do by `turn`.
  Word rule_out(const Trunk& trunk, Word colors, int turn, int cost, Until until) {
    Word ruled_out = 0;
    for (; colors != 0; colors &= colors - 1) {
      const int color = std::countr_zero(colors);
      if (!may_end_first(trunk, color, turn, cost)) {
        ruled_out |= Word{1} << color;
      } else if (until != Until::the_end) {
        break;
      }
    }
    return ruled_out;
  }

  bool may_end_first(const Trunk& trunk, int color, int turn, int cost) {
    if (!cover_.may_cover(color, turn, cost)) return false;
    // Costly sides can cover in so many ways that one nearly always lets the other colors follow.
    if (!checks_last_turns_ || turn == 1 || cost > turn + 1) return true;
    if (last_turns_.may_follow(color, turn, cost)) return true;
    const bool may_be_sooner = turn > 2 || trunk.first_color == kNone || color == trunk.first_color;
    return may_be_sooner && cover_.may_cover(color, turn - 1, cost);
  }

  Word own_color_bits(int cost) const {
    Word own = 0;
    for (int c = 0; c < graph_.colors; ++c) own |= Word{cost_to_leave_[c] > cost} << c;
    return own;
  }

  // How many colors the trunk last weighed must play if its sides take `cost` moves.
  int own_colors(int cost) const {
    return static_cast<int>(
        std::ranges::count_if(cost_to_leave_, [cost](int to_leave) { return to_leave > cost; }));
  }

  const BlobGraph<Words>& graph_;
  const SideCapacity& capacity_;
  BallCover<Words> cover_;
  LastTurns<Words> last_turns_;
  bool checks_last_turns_;
  std::vector<int> cost_to_leave_;  // By color: what sides must cost for the trunk not to play it.
};

}  // namespace minpaint::search
