#pragma once

#include <algorithm>
#include <span>

#include "flood/blob/blob_search.hpp"
#include "flood/blob/candidates.hpp"
#include "flood/blob/chain_bound.hpp"
#include "flood/blob/side_bound.hpp"
#include "flood/blob/side_index.hpp"

namespace minpaint::search {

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
        side_bound_(context.budget, graph, capacity, words, layers_),
        endings_(context.budget) {}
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
      offer(blob, graph_.grown(blob, color), cost + 1, 0, {{kNone, number, color}, side_budget});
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
    const bool skip_idle_seeds = context_.techniques.idle_seeds && color != graph_.target;
    if (budget == 0) return 0;
    const int most = std::min(budget, label.blobs == 1 ? cost : cost - 1);
    const int spare_moves = context_.techniques.endings ? left - moves_owed(graph_, grown.held) +
                                                              (is_owed(graph_, grown.held, color) ? 1 : 0)
                                                        : most;
    const auto visit = [&](const auto& side) {
      if (side.side_budget < cost) return;
      if (side.cost == 1 && skip_idle_seeds && (side.grown.held - side.operand.held).within(grown.held))
        return;
      offer(group | side.operand, grown | side.grown, cost + side.cost, side.cost,
            {{number, side.blob, color},
             std::min(budget - side.cost, side.side_budget - cost),
             label.blobs + 1});
    };
    sides.for_each_joining({grown.held - group.held, graph_.edge_of(group), most, number, spare_moves,
                            endings(grown, color, most)},
                           visit);
    return budget;
  }

  Candidates& candidates() { return candidates_; }

 private:
  using Trunk = typename SideBound<Words>::Trunk;
  // Most candidates fall to dominance, so only those that outlive it are worth a long try at the bound.
  static constexpr int kChildEffort = 1000;
  static constexpr int kParentEffort = 30'000;
  // A beam's width, more than its bound, decides how many states it keeps.
  static constexpr int kBeamEffort = 10;
  static constexpr std::uint64_t kStatesPerCheck = 4096;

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
    return search::skips_covers(context_.techniques, graph_.size, graph_.diameter());
  }

  int bound_parent(const Trunk& parent) {
    if (parent.known.budget <= 0 || !context_.techniques.side_bound) return std::max(parent.known.budget, 0);
    return skips_covers() ? side_bound_.by_colors(parent)
                          : side_bound_.bound_parent(parent, effort(kParentEffort));
  }

  SideLimits bound_child(const Trunk& child, int turns, int sides) {
    if (child.known.budget <= 0 || !context_.techniques.side_bound) return {std::max(child.known.budget, 0)};
    if (skips_covers()) return {side_bound_.by_colors(child)};
    return side_bound_.bound_child(child, turns, sides, effort(kChildEffort));
  }

  // Lower is better. Distances favor the middle of the board, but a corridor needs sides all along it.
  int score_of(const Blob<Words>& blob, int along_spine) {
    return spine_ == nullptr ? layers_.total_distance()
                             : along_spine * graph_.size + graph_.size - blob.held.count();
  }

  bool may_finish_alone(int paid) {
    return !context_.techniques.chain_bound || chain_may_finish(graph_, layers_, paid);
  }

  // A step's result is a candidate twice: as a blob, and as a group that more sides may join.
  // `added` is the cost of the side that it has over its parent.
  void offer(const Blob<Words>& group, const Blob<Words>& grown, int cost, int added,
             const StateLabel& label) {
    context_.run([&] { keep_if_promising(group, grown, cost, added, label); });
  }

  void keep_if_promising(const Blob<Words>& group, const Blob<Words>& grown, int cost, int added,
                         StateLabel label) {
    if (++states_ % kStatesPerCheck == 0) context_.budget.check();
    if (grown.held == graph_.all) return finish(label.step, cost);
    const int left = range_.limit - cost;
    // A group may still have the move that a blob needs to start its next step.
    const int along_spine =
        spine_ == nullptr ? 0 : spine_->moves_left(grown.held, graph_.edge_of(grown), left + 2);
    if (along_spine > left + 1) return;
    const int spare = left - moves_owed(graph_, grown.held);
    if (spare + (is_owed(graph_, grown.held, label.step.color) ? 1 : 0) < 0) return;
    const int paid = along_spine > left ? -1 : spare;
    layers_.reset(grown);
    const Trunk as_group{group, label.step.color, left + 1, {std::min(label.side_budget, left)}};
    const auto learn = [&label](const SideLimits& found) {
      label.side_budget = found.budget;
      label.refuted = found.refuted;
    };
    learn(bound_child(as_group, 0, added));
    if (label.side_budget > 0) keep(candidates_.groups, as_group, grown, cost, label, along_spine);
    if (paid < 0) return;
    // A finish of the blob is one of the group too.
    const Trunk as_blob{grown, kNone, left, {label.side_budget}};
    learn(bound_child(as_blob, 1, added));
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
  Buffer<Set> endings_;
  Candidates candidates_;
  std::uint64_t states_ = 0;
};

}  // namespace minpaint::search
