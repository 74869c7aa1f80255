#pragma once

#include <algorithm>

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
           const SpineBound* spine, SearchRange range)
      : context_(context),
        graph_(graph),
        spine_(spine),
        range_(range),
        layers_(context.budget, graph),
        side_bound_(context.budget, graph, capacity, layers_) {}
  Expander(const Expander&) = delete;
  Expander& operator=(const Expander&) = delete;
  ~Expander() { context_.budget.count_states(states_); }

  /// Makes the child of a blob for each color on its rim, unless it cannot finish.
  /// Returns the most that its sides can cost.
  int grow(const Blob<Words>& blob, int number, int cost, int side_budget) {
    layers_.reset(blob);
    const int left = range_.limit - cost;
    const int paid = left - moves_owed(graph_, blob.held);
    if (paid < 0) return 0;
    side_budget = bound_parent({blob, kNone, left, side_budget});
    if (side_budget == 0 && !may_finish_alone(paid)) return 0;
    for (int color = 0; color < graph_.colors; ++color) {
      if (!blob.rim().meets(graph_.of_color[color])) continue;
      offer(blob, graph_.grown(blob, color), cost + 1, 0, {{kNone, number, color}, side_budget});
    }
    return side_budget;
  }

  /// Makes the child of a group for each side that can join it. `grown` is the group after its move.
  void join(const Blob<Words>& group, const Blob<Words>& grown, int number, int cost, const StateLabel& label,
            const SideIndex<Words>& sides) {
    layers_.reset(grown);
    const int color = label.step.color;
    const int left = range_.limit - cost;
    const int budget = bound_parent({group, color, left + 1, std::min(label.side_budget, left)});
    const bool skip_idle_seeds = context_.techniques.idle_seeds && color != graph_.target;
    sides.for_each_joining(graph_.edge_of(group), grown.held - group.held, std::min(budget, cost) - 1,
                           [&](const auto& side) {
                             const Set taken = (side.blob.rim() & graph_.of_color[color]) - grown.held;
                             if (side.cost == 0 && skip_idle_seeds && taken.none()) return;
                             const int added = side.cost + 1;
                             offer(group | side.blob, grown | side.blob | graph_.blob_of(taken), cost + added,
                                   added, {{number, side.number, color}, budget - added, label.blobs + 1});
                           });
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

  // On a thin island a cover takes longer than the states that it saves.
  bool skips_covers() const {
    return context_.techniques.no_covers_when_thin && is_thin(graph_.size, graph_.diameter());
  }

  int bound_parent(const Trunk& parent) {
    if (parent.most_sides <= 0 || !context_.techniques.side_bound) return std::max(parent.most_sides, 0);
    return skips_covers() ? side_bound_.by_colors(parent)
                          : side_bound_.bound_parent(parent, effort(kParentEffort));
  }

  int bound_child(const Trunk& child, int turns, int sides) {
    if (child.most_sides <= 0 || !context_.techniques.side_bound) return std::max(child.most_sides, 0);
    if (skips_covers()) return side_bound_.by_colors(child);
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
    const int paid = along_spine > left ? -1 : left - moves_owed(graph_, grown.held);
    layers_.reset(grown);
    const int as_group =
        bound_child({group, label.step.color, left + 1, std::min(label.side_budget, left)}, 0, added);
    // A finish of the blob is one of the group too.
    const int as_blob = paid < 0 ? 0 : bound_child({grown, kNone, left, as_group}, 1, added);
    const bool is_blob = paid >= 0 && (as_blob > 0 || may_finish_alone(paid));
    if (as_group == 0 && !is_blob) return;

    const Word score = range_.is_beam() ? score_of(grown, along_spine) : 0;
    if (as_group > 0) {
      label.side_budget = as_group;
      Word* row =
          label.append_to(Candidates::at(candidates_.groups, cost, context_.budget, Words + 1), score);
      grown.held.store(row);
      row[Words] = label.kind();
    }
    if (is_blob) {
      label.side_budget = as_blob;
      grown.held.store(
          label.append_to(Candidates::at(candidates_.blobs, cost, context_.budget, Words), score));
    }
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
  Candidates candidates_;
  std::uint64_t states_ = 0;
};

}  // namespace minpaint::search
