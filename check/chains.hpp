// Evidence under one origin. A state is a patch with its finishing colors taken, and a cost: the classes that
// its origin owes, and its paid ones (regions.hpp).
//
// Lemma. If this check passes, no chain is within the limit. For take one that is. By induction, after each
// of its paid classes its reach lies within that of a listed state of no greater cost: the chain itself shows
// that the next state may finish. In the end that state reaches all, and no listed state does.
#pragma once

#include <map>

#include "regions.hpp"

namespace minpaint::check {

template <int Words>
class Chains {
 public:
  explicit Chains(const Claim& claim) : regions_(claim) {}

  void run(const std::vector<std::array<int, 2>>& listed) {
    for (const auto& [from, by] : listed) {
      const State state = made(from, by);
      require(!regions_.all.within(state.patch.reach), "the evidence holds a solution");
      states_.push_back(state);
      reaches_[state.cost].add(state.patch.reach);
    }
    std::vector<std::array<int, 2>> sorted = listed;
    std::ranges::sort(sorted);
    const auto require_covered = [&](int from, int by) {
      if (!std::ranges::binary_search(sorted, std::array{from, by}) && is_missing(from, by))
        reject_missing("chain", from, by);
    };
    for (int region = 0; region < regions_.island.size(); ++region) {
      if (regions_.origin == kNone || region == regions_.origin) require_covered(kNone, region);
    }
    for (int from = 0; from < std::ssize(states_); ++from) {
      for (int color = 0; color < regions_.colors; ++color) require_covered(from, color);
    }
  }

 private:
  struct State {
    Patch<Words> patch;
    int cost;
  };

  State made(int from, int by) const {
    require(from < std::ssize(states_), "a state is made from a later one");
    require(by >= 0 && by < (from == kNone ? regions_.island.size() : regions_.colors),
            "no such region or color");
    if (from == kNone)
      return {regions_.finishing_colors(regions_.single[by]),
              regions_.classes_owed(regions_.single[by].held)};
    const auto& [patch, cost] = states_[from];
    return {regions_.finishing_colors(regions_.taking(patch, regions_.of_color[by])), cost + 1};
  }

  bool is_missing(int from, int by) {
    const auto [patch, cost] = made(from, by);
    if (from != kNone && patch.reach.within(states_[from].patch.reach)) return false;
    return regions_.chain_may_finish(patch, regions_.limit - cost) &&
           !reaches_[cost].any_holding(patch.reach, [](std::size_t /*place*/) { return true; });
  }

  Regions<Words> regions_;
  std::vector<State> states_;
  std::map<int, SetList<Words>> reaches_;  // By cost.
};

}  // namespace minpaint::check
