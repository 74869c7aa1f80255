// Evidence under the free rule. The **operands** of a class are the components of earlier classes that it
// links, and its **result** is its own component. A **blob** is a result with the cost of its plan. A
// **group** is some operands of a class of color d, linked by the d-regions on their rims; more may join it.
// A group costs as much as its operands have classes.
//
// A state's **budget** is the most side classes (sides.hpp) that a plan within the limit has after it. A plan
// that goes on from a state goes on from those it was made from too, so it inherits their budgets. Growth is
// a turn, and takes nothing from one. In a join, the operands of each part are sides of the other, with as
// many classes as that part costs: what is left of either budget bounds the sides that are still to come.
//
// Lemma. If this check passes, no plan is within the limit. For take the cheapest, and rank each class by its
// result's cost, then by its size, then by having few operands. Choose the plan whose ranks, from the highest
// down, are greatest. Then no result can be had with a higher rank, at that cost and with no region fewer.
//
// To see that, move the result's classes to the front. This changes no class's result, since the classes that
// they pass touch none of them. Now put the better classes in their place. Those that are lost ranked below
// the last new one, and no other class falls in rank. For regions were only added, so its new result holds
// its old one, with the same classes or as many new ones, and perhaps more. If it has no more, each of its
// new operands holds an old one, so they are no more in number. The ranks would thus be greater, against the
// choice. In particular, each class takes all of its color from its operands' rims.
//
// Every result short of the island is then a listed blob, by induction on its cost. A single region is, since
// the plan shows that it may finish. For a class of color d, each operand is listed. If there are several, a
// listed group of one operand holds what that one grows to. Take these in their place. No two touch, or the
// class would have fewer operands. Start from the costliest, the last listed of equals, and join the others
// in an order that keeps them linked. Each join but the last may finish, so a listed group with no more
// operands holds it: take that in its place, and as before it touches none that are still to come. The last
// join, or the only operand's growth, is the result, and a listed blob holds it, which by its rank is no
// larger. So the check makes the whole island within the limit, and fails.
#pragma once

#include <map>

#include "sides.hpp"

namespace minpaint::check {

template <int Words>
class Blobs {
 public:
  explicit Blobs(const Claim& claim) : regions_(claim), sides_(regions_) {}

  void run(const std::vector<std::array<int, 4>>& listed) {
    for (const auto& [kind, from, by, budget] : listed) {
      require(kind == 0 || kind == 1, "a state is neither a blob nor a group");
      add(kind == 1, from, by, budget);
    }
    for (int region = 0; region < regions_.island.size(); ++region) require_covered(false, kNone, region);
    for (int from = 0; from < std::ssize(states_); ++from) {
      states_[from].is_group ? join_each_side(from) : grow_by_each_color(from);
    }
  }

 private:
  // Tries at a cover. A small number settles most, and a large one is tried only where it is needed.
  static constexpr std::array kEfforts = {8, 4'000, 2'000'000};

  struct State {
    Patch<Words> operands;
    Patch<Words> result;
    int color = kNone;
    int cost = 0;
    int operand_count = 0;
    int budget = 0;
    bool is_group = false;
  };

  // The listed states of one cost: the groups of one color, or the blobs.
  struct Level {
    std::vector<int> numbers;
    SetList<Words> results;
  };

  Level& level_of(const State& state) { return levels_[{state.cost, state.is_group ? state.color : kNone}]; }

  static bool can_join(const State& group, const State& side) {
    return side.is_group && side.operand_count == 1 && side.color == group.color &&
           side.result.held.meets(group.result.held) && !side.operands.held.meets(group.operands.reach);
  }

  // A region, a blob grown by a color, or a group joined by a side.
  State made(bool is_group, int from, int by) const {
    require(from < std::ssize(states_), "a state is made from a later one");
    if (from == kNone) {
      require(!is_group && by >= 0 && by < regions_.island.size(), "no such region");
      return {.result = regions_.single[by], .budget = regions_.limit};
    }
    const State& parent = states_[from];
    if (!parent.is_group) {
      require(by >= 0 && by < regions_.colors && parent.result.rim().meets(regions_.of_color[by]),
              "a blob grows by a color that is not on its rim");
      const Patch<Words> grown = regions_.taking(parent.result, regions_.of_color[by]);
      return {parent.result, grown, by, parent.cost + 1, 1, parent.budget, is_group};
    }
    require(by >= 0 && by < std::ssize(states_) && can_join(parent, states_[by]),
            "a side cannot join its group");
    const State& side = states_[by];
    return {parent.operands | side.operands,
            parent.result | side.result,
            parent.color,
            parent.cost + side.cost,
            parent.operand_count + 1,
            std::min(parent.budget - side.cost, side.budget - parent.cost),
            is_group};
  }

  void add(bool is_group, int from, int by, int budget) {
    State state = made(is_group, from, by);
    require(state.cost <= regions_.limit && !regions_.all.within(state.result.held),
            "a state is out of range");
    require(budget >= 0 &&
                std::ranges::any_of(kEfforts, [&](int effort) { return keeps_to(state, budget, effort); }),
            "a budget is too low");
    state.budget = budget;
    level_of(state).numbers.push_back(static_cast<int>(states_.size()));
    level_of(state).results.add(state.result.held);
    states_.push_back(state);
  }

  // Whether more side classes than `budget` are ruled out. A group's first turn is in its cost already.
  bool keeps_to(const State& state, int budget, int effort) {
    const int left = regions_.limit - state.cost;
    if (state.budget <= budget || spare_classes(state) < 0) return true;
    state.is_group ? sides_.start(state.operands, state.color) : sides_.start(state.result, kNone);
    for (int sides = std::min(state.budget, left); sides > budget; --sides) {
      if (!sides_.rule_out(sides, left - sides + (state.is_group ? 1 : 0), effort)) return false;
    }
    return true;
  }

  // The classes within the limit that no color is owed. A group's own may take more of its color.
  int spare_classes(const State& state) const {
    return regions_.limit - state.cost -
           regions_.classes_owed(state.result.held, state.is_group ? state.color : kNone);
  }

  // A group is needed only for a side to join it.
  bool needs_sides(const State& state) const {
    return state.is_group || !regions_.chain_may_finish(state.result, spare_classes(state));
  }

  void grow_by_each_color(int from) {
    const State& blob = states_[from];
    if (blob.budget == 0 && needs_sides(blob)) return;
    for (int color = 0; color < regions_.colors; ++color) {
      if (!blob.result.rim().meets(regions_.of_color[color])) continue;
      for (const bool is_group : {false, true}) require_covered(is_group, from, color);
    }
  }

  void join_each_side(int from) {
    const State& group = states_[from];
    for (int cost = 1; cost <= std::min(group.budget, group.cost); ++cost) {
      for (const int by : levels_[{cost, group.color}].numbers) {
        if (cost == group.cost && (group.operand_count > 1 || by >= from)) break;
        if (states_[by].budget < group.cost || !can_join(group, states_[by])) continue;
        for (const bool is_group : {false, true}) require_covered(is_group, from, by);
      }
    }
  }

  void require_covered(bool is_group, int from, int by) {
    const State state = made(is_group, from, by);
    if (regions_.all.within(state.result.held)) {
      const bool ends_right = regions_.target == kNone || state.color == regions_.target;
      require(state.cost + (ends_right ? 0 : 1) > regions_.limit, "the evidence leads to a solution");
      return;
    }
    const bool may_be_ruled_out = needs_sides(state);
    for (const int effort : kEfforts) {
      if (may_be_ruled_out && keeps_to(state, 0, effort)) return;
      if (effort == kEfforts[0] && is_held(state)) return;
    }
    reject_missing(is_group ? "group" : "blob", from, by);
  }

  bool is_held(const State& state) {
    const Level& level = level_of(state);
    return level.results.any_holding(state.result.held, [&](std::size_t place) {
      return !state.is_group || states_[level.numbers[place]].operand_count <= state.operand_count;
    });
  }

  Regions<Words> regions_;
  Sides<Words> sides_;
  std::vector<State> states_;
  std::map<std::array<int, 2>, Level> levels_;
};

}  // namespace minpaint::check
