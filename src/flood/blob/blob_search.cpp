// Builds blobs in order of cost. A blob grows by one color, which starts a group; sides join a group
// one at a time; and every group is a blob again. docs/proofs.md shows that this misses nothing.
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
             const SpineBound* spine, StateList* kept)
      : context_(context),
        range_(range),
        spine_(spine),
        kept_(kept),
        graph_(context, island, target),
        capacity_(context.budget, graph_),
        words_(skips_covers(context.techniques, graph_.size, graph_.colors, graph_.diameter())
                   ? ColorWords(context.budget)
                   : ColorWords(context.budget, island, graph_.diameter())),
        derivations_(context.budget),
        blobs_(context.budget),
        groups_(context.budget),
        waiting_blobs_(range.limit + 1),
        waiting_groups_(range.limit + 1) {
    while (std::ssize(sides_) < island.colors) sides_.emplace_back(context.budget);
  }

  Attempt run() {
    SetTable& seeds = waiting_blobs_[0].emplace_back(context_.budget, Words, Words);
    for (int region = 0; region < graph_.size; ++region) {
      const Blob<Words> seed = graph_.blob_of(Set::only(region));
      seed.reach.store(StateLabel{{.blob = region}, range_.limit}.append_to(seeds, 0));
      seed.rim().store(seeds.loose(region));
      seed.held.store(seeds.pinned(region));
    }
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

  // A beam favors the middle of the board, but sides are wanted at its edges: it keeps all cheap ones.
  std::size_t width_at(int cost) const { return cost <= 1 ? kAnyWidth : range_.width; }

  SetTable take_level(std::vector<SetTable>& parts, std::size_t width) {
    SetTable states = SetTable::joined(context_, std::exchange(parts, {}));
    exhaustive_ &= thin_out(context_, states, width);
    return states;
  }

  static Blob<Words> blob_in(const SetTable& level, std::size_t row) {
    const Set reach = Set::load(level.set(row));
    return {reach - Set::load(level.loose(row)), reach};
  }

  void join_groups(int cost) {
    const SetTable level = take_level(waiting_groups_[cost], width_at(cost));
    const std::size_t first = groups_.size();
    require_numbers(first + level.size());
    groups_.resize(first + level.size());
    derivations_.of_group.resize(groups_.size());
    index_sides(level, first, cost);
    expand(level, true, [&](Expander<Words>& expander, std::size_t row) {
      const StateLabel label = StateLabel::of_row(level, row);
      const DerivationStep& step = derivations_.of_group[first + row] = label.step;
      const Set& held = groups_[first + row] =
          blobs_[step.blob] | (step.group == kNone ? Set{} : groups_[step.group]);
      return expander.join(graph_.blob_of(held), blob_in(level, row), static_cast<int>(first + row), cost,
                           label, sides_[step.color]);
    });
  }

  // A side joins a group that costs at least as much, and which is in turn a side to it.
  void index_sides(const SetTable& level, std::size_t first, int cost) {
    for (std::size_t row = 0; row < level.size(); ++row) {
      const auto [step, side_budget, blobs, refuted] = StateLabel::of_row(level, row);
      if (blobs > 1 || side_budget < cost) continue;
      sides_[step.color].add({graph_.blob_of(blobs_[step.blob]), blob_in(level, row), step.blob,
                              static_cast<int>(first + row), cost, side_budget});
    }
    const bool for_families = sifts_families(context_.techniques, graph_, range_);
    for (SideIndex<Words>& sides : sides_) {
      if (for_families) sides.order_new_sides();
      sides.finish_adding();
    }
  }

  void grow_blobs(int cost) {
    const SetTable level = take_level(waiting_blobs_[cost], width_at(cost));
    const std::size_t first = blobs_.size();
    require_numbers(first + level.size());
    blobs_.resize(first + level.size());
    derivations_.of_blob.resize(blobs_.size());
    expand(level, false, [&](Expander<Words>& expander, std::size_t row) {
      const StateLabel label = StateLabel::of_row(level, row);
      derivations_.of_blob[first + row] = label.step;
      const Blob<Words> blob = blob_in(level, row);
      blobs_[first + row] = blob.held;
      return expander.grow(blob, static_cast<int>(first + row), cost, {label.side_budget, label.refuted});
    });
  }

  // `expand_row` returns the state's side budget.
  template <class ExpandRow>
  void expand(const SetTable& level, bool are_groups, ExpandRow expand_row) {
    Buffer<int> budgets(context_.budget, kept_ == nullptr ? 0 : level.size());
    std::vector<Candidates> made((level.size() + kStatesPerTask - 1) / kStatesPerTask);
    context_.workers.for_each(made.size(), [&](std::size_t task) {
      Expander<Words> expander(context_, graph_, capacity_, words_, spine_, range_);
      for (std::size_t row = task * kStatesPerTask; row < std::min(level.size(), (task + 1) * kStatesPerTask);
           ++row) {
        if (row % 4 == 0) context_.budget.check();
        int budget = 0;
        context_.run([&] { budget = expand_row(expander, row); });
        if (kept_ != nullptr) budgets[row] = budget;
      }
      made[task] = std::move(expander.candidates());
    });
    for (Candidates& candidates : made) collect(candidates);
    for (std::size_t row = 0; row < budgets.size(); ++row)
      kept_->add(are_groups, StateLabel::of_row(level, row).step, budgets[row]);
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
  StateList* kept_;
  BlobGraph<Words> graph_;
  SideCapacity capacity_;
  ColorWords words_;
  Derivations derivations_;
  Buffer<Set> blobs_;                                 // What each kept blob holds.
  Buffer<Set> groups_;                                // What each kept group holds before its move.
  std::vector<SideIndex<Words>> sides_;               // By color.
  std::vector<std::vector<SetTable>> waiting_blobs_;  // By cost.
  std::vector<std::vector<SetTable>> waiting_groups_;
  std::optional<Finish> finish_;
  bool exhaustive_ = true;
};

}  // namespace

Attempt search_blobs(Context& context, const RegionGraph& island, int target, SearchRange range,
                     const SpineBound* spine, StateList* kept) {
  const int words = words_for(island.size());
  if (words <= 1) return BlobSearch<1>(context, island, target, range, spine, kept).run();
  if (words <= 2) return BlobSearch<2>(context, island, target, range, spine, kept).run();
  if (words <= 4) return BlobSearch<4>(context, island, target, range, spine, kept).run();
  if (words <= 8) return BlobSearch<8>(context, island, target, range, spine, kept).run();
  return BlobSearch<words_for(kMostBlobRegions)>(context, island, target, range, spine, kept).run();
}

}  // namespace minpaint::search
