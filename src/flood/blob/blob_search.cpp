// Builds blobs in order of cost. A blob grows by one color, which starts a group; sides join a group
// one at a time; and every group is a blob again. docs/algorithm.md shows that this misses nothing.
#include "flood/blob/blob_search.hpp"

#include <algorithm>
#include <vector>

#include "flood/blob/expander.hpp"
#include "flood/engine/level.hpp"

namespace minpaint::search {
namespace {

static_assert(kMostBlobRegions < StateLabel::kField, "colors, costs and counts of blobs must fit a label");

template <int Words>
class BlobSearch {
 public:
  BlobSearch(Context& context, const RegionGraph& island, int target, SearchRange range,
             const SpineBound* spine)
      : context_(context),
        range_(range),
        spine_(spine),
        graph_(context, island, target),
        capacity_(context.budget, graph_),
        derivations_(context.budget),
        blobs_(context.budget),
        groups_(context.budget),
        sides_(context.budget),
        waiting_blobs_(range.limit + 1),
        waiting_groups_(range.limit + 1) {}

  Attempt run() {
    SetTable& seeds = waiting_blobs_[0].emplace_back(context_.budget, Words);
    for (int region = 0; region < graph_.size; ++region)
      Set::only(region).store(StateLabel{{.blob = region}, range_.limit}.append_to(seeds, 0));
    for (int cost = 0; cost < range_.limit && range_.limit >= range_.floor; ++cost) {
      join_groups(cost);
      grow_blobs(cost);
    }
    if (!finish_) return {std::nullopt, exhaustive_};
    RegionMoves clicks = derivations_.clicks_of(finish_->step);
    if (static_cast<int>(clicks.size()) < finish_->cost) clicks.push_back({0, graph_.target});
    return {std::move(clicks), exhaustive_};
  }

 private:
  using Set = Bits<Words>;
  static constexpr std::size_t kStatesPerTask = 64;

  SetTable take_level(std::vector<SetTable>& parts, int words, std::size_t width) {
    SetTable states = SetTable::joined(context_, words, std::exchange(parts, {}));
    exhaustive_ &= thin_out(context_, states, width);
    return states;
  }

  void join_groups(int cost) {
    const SetTable level = take_level(waiting_groups_[cost], Words + 1, range_.width);
    const std::size_t first = groups_.size();
    groups_.resize(first + level.size());
    derivations_.of_group.resize(groups_.size());
    expand(level, [&](Expander<Words>& expander, std::size_t row) {
      const StateLabel label = StateLabel::of_row(level, row);
      const DerivationStep& step = derivations_.of_group[first + row] = label.step;
      const Set& held = groups_[first + row] =
          blobs_[step.blob] | (step.group == kNone ? Set{} : groups_[step.group]);
      expander.join(graph_.blob_of(held), graph_.blob_of(Set::load(level.set(row))),
                    static_cast<int>(first + row), cost, label, sides_);
    });
  }

  void grow_blobs(int cost) {
    // A beam favors the middle of the board, but sides are wanted at its edges: keep all cheap ones.
    const SetTable level = take_level(waiting_blobs_[cost], Words, cost <= 1 ? kAnyWidth : range_.width);
    const std::size_t first = blobs_.size();
    blobs_.resize(first + level.size());
    derivations_.of_blob.resize(blobs_.size());
    Buffer<int> side_budgets(context_.budget, level.size());
    expand(level, [&](Expander<Words>& expander, std::size_t row) {
      const StateLabel label = StateLabel::of_row(level, row);
      derivations_.of_blob[first + row] = label.step;
      const Blob<Words> blob = graph_.blob_of(blobs_[first + row] = Set::load(level.set(row)));
      side_budgets[row] = expander.grow(blob, static_cast<int>(first + row), cost, label.side_budget);
    });
    // A side joins a group that costs more than it does, and which is in turn a side to it.
    for (std::size_t row = 0; row < level.size(); ++row) {
      if (side_budgets[row] > cost)
        sides_.add({graph_.blob_of(blobs_[first + row]), static_cast<int>(first + row), cost});
    }
    sides_.finish_adding();
  }

  template <class ExpandRow>
  void expand(const SetTable& level, ExpandRow expand_row) {
    std::vector<Candidates> made((level.size() + kStatesPerTask - 1) / kStatesPerTask);
    context_.workers.for_each(made.size(), [&](std::size_t task) {
      Expander<Words> expander(context_, graph_, capacity_, spine_, range_);
      for (std::size_t row = task * kStatesPerTask; row < std::min(level.size(), (task + 1) * kStatesPerTask);
           ++row) {
        if (row % 4 == 0) context_.budget.check();
        context_.run([&] { expand_row(expander, row); });
      }
      made[task] = std::move(expander.candidates());
    });
    for (Candidates& candidates : made) collect(candidates);
  }

  void collect(Candidates& candidates) {
    if (candidates.finish && candidates.finish->cost <= range_.limit) {
      finish_ = candidates.finish;
      range_.limit = finish_->cost - 1;
    }
    const auto queue = [](std::vector<SetTable>& tables, std::vector<std::vector<SetTable>>& waiting) {
      for (std::size_t cost = 0; cost < tables.size(); ++cost) {
        if (!tables[cost].empty()) waiting[cost].push_back(std::move(tables[cost]));
      }
    };
    queue(candidates.blobs, waiting_blobs_);
    queue(candidates.groups, waiting_groups_);
  }

  Context& context_;
  SearchRange range_;
  const SpineBound* spine_;
  BlobGraph<Words> graph_;
  SideCapacity capacity_;
  Derivations derivations_;
  Buffer<Set> blobs_;   // What each kept blob holds.
  Buffer<Set> groups_;  // What each kept group holds before its move.
  SideIndex<Words> sides_;
  std::vector<std::vector<SetTable>> waiting_blobs_;  // By cost.
  std::vector<std::vector<SetTable>> waiting_groups_;
  std::optional<Finish> finish_;
  bool exhaustive_ = true;
};

}  // namespace

Attempt search_blobs(Context& context, const RegionGraph& island, int target, SearchRange range,
                     const SpineBound* spine) {
  const int words = words_for(island.size());
  if (words <= 1) return BlobSearch<1>(context, island, target, range, spine).run();
  if (words <= 2) return BlobSearch<2>(context, island, target, range, spine).run();
  if (words <= 4) return BlobSearch<4>(context, island, target, range, spine).run();
  if (words <= 8) return BlobSearch<8>(context, island, target, range, spine).run();
  return BlobSearch<words_for(kMostBlobRegions)>(context, island, target, range, spine).run();
}

}  // namespace minpaint::search
