#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "flood/blob/blob_search.hpp"
#include "flood/blob/candidates.hpp"
#include "flood/blob/chain_bound.hpp"
#include "flood/blob/side_bound.hpp"
#include "flood/blob/side_index.hpp"

namespace minpaint::search {

/// Whether a group's joins are bounded many at a time, before any is made.
template <int Words>
bool sifts_families(const Techniques& techniques, const BlobGraph<Words>& graph, const SearchRange& range) {
  return techniques.families && techniques.side_bound && !range.is_beam() &&
         !skips_covers(techniques, graph.size, graph.colors, graph.diameter());
}

/// Bounds states and makes their children. Each share of the work has its own.
template <int Words>
class Expander {
 public:
  using Set = Bits<Words>;

  Expander(Context& context, const BlobGraph<Words>& graph, const SideCapacity& capacity,
           const ColorWords& words, const SpineBound* spine, SearchRange range)
      : context_(context),
        graph_(graph),
        spine_(spine),
        range_(range),
        layers_(context.budget, graph),
        side_bound_(context.budget, graph, capacity, words, layers_,
                    context.techniques.last_turns && !range.is_beam()),
        endings_(context.budget),
        joining_(context.budget) {}
  Expander(const Expander&) = delete;
  Expander& operator=(const Expander&) = delete;
  ~Expander() { context_.budget.count_states(states_); }

  /// Makes the child of a blob for each color on its rim, unless it cannot finish. Returns its side budget.
  int grow(const Blob<Words>& blob, int number, int cost, SideLimits known) {
    layers_.reset(blob);
    const int left = range_.limit - cost;
    const int paid = left - moves_owed(graph_, blob.held);
    if (paid < 0) return 0;
    const int side_budget = bound_parent({blob, kNone, left, known});
    if (side_budget == 0 && !may_finish_alone(paid)) return 0;
    for (int color = 0; color < graph_.colors; ++color) {
      if (!blob.rim().meets(graph_.of_color[color])) continue;
      offer(blob, graph_.grown(blob, color), cost + 1, 0, {{kNone, number, color}, side_budget}, ruled_out_);
    }
    return side_budget;
  }

  /// Makes the child of a group for each side that can join it. `grown` is the group after its move.
  /// Returns its side budget.
  int join(const Blob<Words>& group, const Blob<Words>& grown, int number, int cost, const StateLabel& label,
           const SideIndex<Words>& sides) {
    layers_.reset(grown);
    const int color = label.step.color;
    const int left = range_.limit - cost;
    const int budget =
        bound_parent({group, color, left + 1, {std::min(label.side_budget, left), label.refuted}});
    const Parent parent{group, grown, number, cost, label};
    joining_.resize(0);
    if (budget > 0) list_joining(parent, budget, sides);
    if (makes_blobs_from_kept_groups()) {
      StateLabel as_blob = label;
      as_blob.side_budget = budget;
      context_.run([&] { keep_result(grown, cost, 0, as_blob, moves_along_spine(grown, left), ruled_out_); });
    }
    for (Sides rest(joining_.data(), joining_.size()); !rest.empty();) {
      const int side_cost = rest[0]->cost;
      const auto count = std::ranges::upper_bound(rest, side_cost, {}, &Side::cost) - rest.begin();
      sift(parent, rest.first(count), budget - side_cost, ruled_out_);
      rest = rest.subspan(count);
    }
    return budget;
  }

  Candidates& candidates() { return candidates_; }

 private:
  using Trunk = typename SideBound<Words>::Trunk;
  using Side = typename SideIndex<Words>::Side;
  using Sides = std::span<const Side* const>;
  // Most candidates fall to dominance, so only those that outlive it are worth a long try at the bound.
  static constexpr int kChildEffort = 1000;
  static constexpr int kParentEffort = 30'000;
  // A beam's width, more than its bound, decides how many states it keeps.
  static constexpr int kBeamEffort = 10;
  static constexpr std::uint64_t kStatesPerCheck = 4096;

  // A group that sides join.
  struct Parent {
    const Blob<Words>& group;
    const Blob<Words>& grown;
    int number;
    int cost;
    const StateLabel& label;
  };

  // Most groups fall to dominance, and their results with them. A beam's cut is no such reason.
  bool makes_blobs_from_kept_groups() const {
    return context_.techniques.blobs_from_kept_groups && !range_.is_beam();
  }

  void list_joining(const Parent& parent, int budget, const SideIndex<Words>& sides) {
    const auto& [group, grown, number, cost, label] = parent;
    const int color = label.step.color;
    const bool skip_idle_seeds = context_.techniques.idle_seeds && color != graph_.target;
    const int most = std::min(budget, label.blobs == 1 ? cost : cost - 1);
    const int spare_moves = context_.techniques.endings
                                ? range_.limit - cost - moves_owed(graph_, grown.held) +
                                      (is_owed(graph_, grown.held, color) ? 1 : 0)
                                : most;
    const auto visit = [&](const Side& side) {
      if (side.side_budget < parent.cost) return;
      if (side.cost == 1 && skip_idle_seeds &&
          (side.grown.held - side.operand.held).within(parent.grown.held))
        return;
      joining_.push_back(&side);
    };
    sides.for_each_joining({grown.held - group.held, graph_.edge_of(group), most, number, spare_moves,
                            endings(grown, color, most)},
                           visit);
  }

  // Offers the joins with `sides`, which are of one cost and leave at most `budget` for more. Few joins pass
  // the bound, and like ones fail for like reasons: so it bounds them as one, and then each half.
  void sift(const Parent& parent, Sides sides, int budget, const RuledOut& known) {
    if (sides.size() == 1 || !sifts_families(context_.techniques, graph_, range_)) {
      for (const Side* side : sides) {
        const DerivationStep step{parent.number, side->blob, parent.label.step.color};
        offer(parent.group | side->operand, parent.grown | side->grown, parent.cost + side->cost, side->cost,
              {step, std::min(budget, side->side_budget - parent.cost), parent.label.blobs + 1}, known);
      }
      return;
    }
    RuledOut of_family = known;
    bool may_finish = false;
    context_.run([&] { may_finish = bound_family(parent, sides, budget, of_family); });
    if (!may_finish) return;
    const Word fork = std::bit_floor(sides.front()->path ^ sides.back()->path);
    const auto is_left = [fork](const Side* side) { return (side->path & fork) == 0; };
    const std::size_t half =
        fork == 0 ? sides.size() / 2 : std::ranges::partition_point(sides, is_left) - sides.begin();
    sift(parent, sides.first(half), budget, of_family);
    sift(parent, sides.subspan(half), budget, of_family);
  }

  // Whether any of the joins with `sides` may finish. Lowers `budget` to the most that one of them has.
  bool bound_family(const Parent& parent, Sides sides, int& budget, RuledOut& known) {
    count_state();
    Blob<Words> grown = parent.grown;
    Blob<Words> operands{parent.group.held, graph_.all};
    int side_budget = 0;
    for (const Side* side : sides) {
      grown = grown | side->grown;
      operands.held |= side->operand.held;
      operands.reach &= side->operand.reach;
      side_budget = std::max(side_budget, side->side_budget);
    }
    operands.reach |= parent.group.reach;
    const int left = range_.limit - parent.cost - sides[0]->cost;
    layers_.reset_to_child(grown);
    budget = std::min({budget, side_budget - parent.cost, left});
    if (budget > 0)
      budget = side_bound_.bound_family({operands, parent.label.step.color, left + 1, {budget}},
                                        sides[0]->cost, effort(kChildEffort), known);
    if (budget > 0 || grown.held == graph_.all) return true;
    const int paid = left - moves_owed(graph_, grown.held);
    return paid >= 0 && may_finish_alone(paid);
  }

  static void set_limits(StateLabel& label, const SideLimits& limits) {
    label.side_budget = limits.budget;
    label.refuted = limits.refuted;
  }

  void count_state() {
    if (++states_ % kStatesPerCheck == 0) context_.budget.check();
  }

  int effort(int in_a_proof) const { return range_.is_beam() ? kBeamEffort : in_a_proof; }

  // What is left of each color that a side of the group last bounded might end.
  std::span<const Set> endings(const Blob<Words>& grown, int color, int most_cost) {
    endings_.resize(0);
    for (int c = 0; c < graph_.colors; ++c) {
      const Set rest = graph_.of_color[c] - grown.held;
      if (c != color && side_bound_.may_leave(c, most_cost) && rest.any()) endings_.push_back(rest);
    }
    return {endings_.data(), endings_.size()};
  }

  bool skips_covers() const {
    return search::skips_covers(context_.techniques, graph_.size, graph_.colors, graph_.diameter());
  }

  int bound_parent(const Trunk& parent) {
    if (parent.known.budget <= 0 || !context_.techniques.side_bound) return std::max(parent.known.budget, 0);
    return skips_covers() ? side_bound_.by_colors(parent)
                          : side_bound_.bound_parent(parent, effort(kParentEffort), ruled_out_);
  }

  SideLimits bound_child(const Trunk& child, int side, const RuledOut& known) {
    if (child.known.budget <= 0 || !context_.techniques.side_bound) return {std::max(child.known.budget, 0)};
    if (skips_covers()) return {side_bound_.by_colors(child)};
    return side_bound_.bound_child(child, side, effort(kChildEffort), known);
  }

  // Lower is better. Distances favor the middle of the board, but a corridor needs sides all along it.
  int score_of(const Blob<Words>& blob, int along_spine) {
    return spine_ == nullptr ? layers_.total_distance()
                             : along_spine * graph_.size + graph_.size - blob.held.count();
  }

  bool may_finish_alone(int paid) {
    return !context_.techniques.chain_bound || chain_may_finish(graph_, layers_, paid);
  }

  // A step's result is a candidate twice: as a group that more sides may join, and as a blob.
  // `added` is the cost of the side that it has over its parent, of which the rest is `known`.
  void offer(const Blob<Words>& group, const Blob<Words>& grown, int cost, int added, const StateLabel& label,
             const RuledOut& known) {
    context_.run([&] { keep_if_promising(group, grown, cost, added, label, known); });
  }

  // A group may still have the move that a blob needs to start its next step.
  int moves_along_spine(const Blob<Words>& grown, int left) const {
    return spine_ == nullptr ? 0 : spine_->moves_left(grown.held, graph_.edge_of(grown), left + 2);
  }

  void keep_if_promising(const Blob<Words>& group, const Blob<Words>& grown, int cost, int added,
                         StateLabel label, const RuledOut& known) {
    count_state();
    if (grown.held == graph_.all) return finish(label.step, cost);
    const int left = range_.limit - cost;
    const int along_spine = moves_along_spine(grown, left);
    if (along_spine > left + 1) return;
    if (left - moves_owed(graph_, grown.held) + (is_owed(graph_, grown.held, label.step.color) ? 1 : 0) < 0)
      return;
    layers_.reset_to_child(grown);
    const Trunk as_group{group, label.step.color, left + 1, {std::min(label.side_budget, left)}};
    set_limits(label, bound_child(as_group, added, known));
    if (label.side_budget > 0) {
      keep(candidates_.groups, as_group, grown, cost, label, along_spine);
      if (makes_blobs_from_kept_groups()) return;
    }
    keep_result(grown, cost, added, label, along_spine, known);
  }

  // Offers a group's result as a blob. A finish of the blob is one of the group too, so it has that budget.
  void keep_result(const Blob<Words>& grown, int cost, int added, StateLabel label, int along_spine,
                   const RuledOut& known) {
    const int left = range_.limit - cost;
    const int paid = left - moves_owed(graph_, grown.held);
    if (paid < 0 || along_spine > left) return;
    const Trunk as_blob{grown, kNone, left, {label.side_budget}};
    set_limits(label, bound_child(as_blob, added, known));
    if (label.side_budget > 0 || may_finish_alone(paid))
      keep(candidates_.blobs, as_blob, grown, cost, label, along_spine);
  }

  void keep(std::vector<SetTable>& tables, const Trunk& trunk, const Blob<Words>& grown, int cost,
            const StateLabel& label, int along_spine) {
    const bool is_group = trunk.first_color != kNone;
    SetTable& table = Candidates::at(tables, cost, context_.budget, Words + (is_group ? 1 : 0), Words);
    Word* row = label.append_to(table, range_.is_beam() ? score_of(grown, along_spine) : 0);
    grown.reach.store(row);
    if (is_group) row[Words] = label.kind();
    grown.rim().store(table.loose(table.size() - 1));
    pinned(trunk, grown, label.side_budget).store(table.pinned(table.size() - 1));
  }

  // The regions that a state in this one's place must hold, and not just reach: no later move may take them.
  Set pinned(const Trunk& trunk, const Blob<Words>& grown, int side_budget) {
    if (!context_.techniques.dominance_by_reach || !context_.techniques.side_bound) return grown.held;
    if (trunk.known.budget <= 0) side_bound_.weigh_colors(trunk.blob);
    Set regions;
    for (int c = 0; c < graph_.colors; ++c) {
      if (side_bound_.may_leave(c, side_budget)) regions |= graph_.of_color[c];
    }
    return grown.held & regions;
  }

  void finish(const DerivationStep& step, int cost) {
    if (graph_.target != kNone && step.color != graph_.target) ++cost;
    if (cost <= range_.limit && (!candidates_.finish || cost < candidates_.finish->cost))
      candidates_.finish = {step, cost};
  }

  Context& context_;
  const BlobGraph<Words>& graph_;
  const SpineBound* spine_;
  SearchRange range_;
  Layers<Words> layers_;
  SideBound<Words> side_bound_;
  RuledOut ruled_out_;  // For the parent last bounded.
  Buffer<Set> endings_;
  Buffer<const Side*> joining_;
  Candidates candidates_;
  std::uint64_t states_ = 0;
};

}  // namespace minpaint::search
