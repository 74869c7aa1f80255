#pragma once

#include <algorithm>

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
  static constexpr int kCannotFinish = -1;

  Expander(Context& context, const BlobGraph<Words>& graph, const SideCapacity& capacity, Scope scope)
      : context_(context),
        graph_(graph),
        scope_(scope),
        layers_(context.budget, graph),
        side_bound_(graph, capacity, layers_) {}
  Expander(const Expander&) = delete;
  Expander& operator=(const Expander&) = delete;
  ~Expander() { context_.budget.count_states(states_); }

  /// The side budget of a blob that has outlived dominance, or `kCannotFinish`.
  int judge_blob(const Blob<Words>& blob, int cost, int side_budget) {
    layers_.reset(blob);
    return bound_blob(blob, cost, side_budget, thorough_effort());
  }

  /// Makes the child of a blob for each color on its rim.
  void grow(const Blob<Words>& blob, int number, int cost, int side_budget) {
    for (int color = 0; color < graph_.colors; ++color) {
      if (!blob.rim().meets(graph_.of_color[color])) continue;
      offer(blob, graph_.grown(blob, color), cost + 1, {{kNone, number, color}, side_budget});
    }
  }

  /// Makes the child of a group for each side that can join it. `grown` is the group after its move.
  void join(const Blob<Words>& group, const Blob<Words>& grown, int number, int cost, const Label& label,
            const SideIndex<Words>& sides) {
    layers_.reset(grown);
    const int budget = bound_group(group, cost, label, thorough_effort());
    const int color = label.step.color;
    const bool skip_idle_seeds = context_.techniques.idle_seeds && color != graph_.target;
    sides.for_each_joining(
        group.held, grown.held - group.held, std::min(budget, cost) - 1, [&](const auto& side) {
          const Set taken = (side.blob.rim() & graph_.of_color[color]) - grown.held;
          if (side.cost == 0 && skip_idle_seeds && taken.none()) return;
          offer(group | side.blob, grown | side.blob | graph_.blob_of(taken), cost + side.cost + 1,
                {{number, side.number, color}, budget - side.cost - 1, label.blobs + 1});
        });
  }

  Candidates& candidates() { return candidates_; }

 private:
  // Most candidates fall to dominance, so only those that outlive it are worth a long try at the bound.
  static constexpr int kQuickEffort = 100;
  static constexpr int kThoroughEffort = 1000;
  int thorough_effort() const { return scope_.is_beam() ? kQuickEffort : kThoroughEffort; }

  int bound_blob(const Blob<Words>& blob, int cost, int side_budget, int effort) {
    const int left = scope_.limit - cost;
    const int paid = left - moves_owed(graph_, blob.held);
    if (paid < 0) return kCannotFinish;
    if (side_budget > 0 && context_.techniques.side_bound)
      side_budget = side_bound_.for_blob(blob, left, side_budget, effort);
    const bool hopeless =
        side_budget == 0 && context_.techniques.chain_bound && !chain_may_finish(graph_, layers_, paid);
    return hopeless ? kCannotFinish : side_budget;
  }

  int bound_group(const Blob<Words>& group, int cost, const Label& label, int effort) {
    const int side_budget = std::min(label.side_budget, scope_.limit - cost);
    if (side_budget <= 0 || !context_.techniques.side_bound) return side_budget;
    return side_bound_.for_group(group, label.step.color, scope_.limit - cost + 1, side_budget, effort);
  }

  // A step's result is a candidate twice: as a blob, and as a group that more sides may join.
  void offer(const Blob<Words>& group, const Blob<Words>& grown, int cost, const Label& label) {
    context_.run([&] { keep_if_promising(group, grown, cost, label); });
  }

  void keep_if_promising(const Blob<Words>& group, const Blob<Words>& grown, int cost, Label label) {
    ++states_;
    if (grown.held == graph_.all) return finish(label.step, cost);
    layers_.reset(grown);
    const int as_group = bound_group(group, cost, label, kQuickEffort);
    // A finish of the blob is one of the group too.
    const int as_blob = bound_blob(grown, cost, std::max(as_group, 0), kQuickEffort);
    if (as_group <= 0 && as_blob == kCannotFinish) return;

    const Word score = scope_.is_beam() ? layers_.total_distance() : 0;
    if (as_group > 0) {
      label.side_budget = as_group;
      Word* row =
          label.append_to(Candidates::at(candidates_.groups, cost, context_.budget, Words + 1), score);
      grown.held.store(row);
      row[Words] = label.kind();
    }
    if (as_blob != kCannotFinish) {
      label.side_budget = as_blob;
      grown.held.store(
          label.append_to(Candidates::at(candidates_.blobs, cost, context_.budget, Words), score));
    }
  }

  void finish(const Step& step, int cost) {
    if (graph_.target != kNone && step.color != graph_.target) ++cost;
    if (cost <= scope_.limit && (!candidates_.finish || cost < candidates_.finish->cost))
      candidates_.finish = {step, cost};
  }

  Context& context_;
  const BlobGraph<Words>& graph_;
  Scope scope_;
  Layers<Words> layers_;
  SideBound<Words> side_bound_;
  Candidates candidates_;
  std::uint64_t states_ = 0;
};

}  // namespace minpaint::search
