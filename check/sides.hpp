// Let a plan start with the classes of a patch, the **trunk**. Call each later class a **turn** if it lies in
// the trunk's component, and else a **side** class. Those make components, the sides, each of which a turn
// joins to the trunk. No side touches the trunk before that, so none has a region of its first reach.
//
// A group's trunk is its operands, which do not touch. But a plan goes on from a group only if they are all
// operands of one class, of the group's color. No class before that one touches any of them, so each is a
// side class, outside the reach of all. That class is the first turn, and from then on the trunk is one
// component. What follows measures steps from the set `first`, and so never needs the operands to be near
// each other.
//
// Lemma (sides). Let `first` hold all that the first turn takes from the trunk's rim, and the trunk. Then
// after turn t > 0, the trunk lies within t - 1 steps of `first`, but for some **early** balls: one for sides
// of e classes in all has radius t - 1 + e, and its center within e steps of `first`. A side of e classes
// that joins later lies in a **late** ball: of radius e - 1, with its center beyond the first reach.
//
// The late ball is the lemma of claim.cpp. For the rest, each turn adds one step to every radius, and then
// joins sides one by one, each through a region x that is within e steps of that side's center. If x is
// within t - 1 steps of `first`, move the center up to t - 1 steps closer. If x is in an early ball, move
// that ball's center up to e steps toward the side's, and add e to its radius.
//
// So a color needs a turn after turn t, unless balls for all the side classes cover what is left of it.
#pragma once

#include "regions.hpp"

namespace minpaint::check {

template <int Words>
class Sides {
 public:
  using Members = Set<Words>;

  explicit Sides(const Regions<Words>& regions) : regions_(regions) {
    std::vector<Patch<Words>> around = regions.single;
    for (bool whole = false; !whole;) {
      whole = true;
      std::vector<Members>& balls = balls_.emplace_back();
      std::vector<int>& most = most_in_ball_.emplace_back(regions.colors);
      for (Patch<Words>& patch : around) {
        balls.push_back(patch.held);
        for (int c = 0; c < regions.colors; ++c)
          most[c] = std::max(most[c], (patch.held & regions.of_color[c]).size());
        whole = whole && regions.all.within(patch.held);
        patch = regions.taking(patch, regions.all);
      }
    }
  }

  /// Turns to another trunk, whose first turn is to `first_color`; or for `kNone`, to any.
  void start(const Patch<Words>& trunk, int first_color) {
    trunk_ = trunk;
    first_color_ = first_color;
    near_first_ = {
        regions_.taking(trunk, first_color == kNone ? regions_.all : regions_.of_color[first_color])};
  }

  /// Whether no plan goes on with `sides` side classes and at most `turns` turns. After `effort` tries at a
  /// cover, it takes one to exist. The target is kept untested while a turn is left: a plan that ends by then
  /// has no other color to play either, and one color for one turn rules nothing out.
  bool rule_out(int sides, int turns, int effort) {
    std::vector<int> colors(regions_.colors);
    std::ranges::generate(colors, [next = 0]() mutable { return next++; });
    while (!colors.empty()) {
      // The first turn after which too few are left for these colors.
      turn_ = std::max(turns - static_cast<int>(colors.size()) + 1, 0);
      const int turns_left = turns - turn_;
      std::erase_if(colors, [&](int color) {
        effort_ = effort;
        return (color != regions_.target || turns_left == 0) && may_be_done(color, sides);
      });
      if (std::ssize(colors) > turns_left) return true;
    }
    return false;
  }

 private:
  int capped(int radius) const { return std::min(radius, static_cast<int>(balls_.size()) - 1); }

  Members near_first(int steps) {
    while (std::ssize(near_first_) <= steps)
      near_first_.push_back(regions_.taking(near_first_.back(), regions_.all));
    return near_first_[steps].held;
  }

  bool may_be_done(int color, int sides) {
    // If the first turn is to another color, only sides can have brought regions of this one.
    const int turn = turn_ == 1 && first_color_ != kNone && color != first_color_ ? 0 : turn_;
    const Members rest = regions_.of_color[color] - (turn == 0 ? trunk_.held : near_first(turn - 1));
    if (turn == 0 && rest.meets(trunk_.reach)) return false;
    most_covered_.assign(sides + 1, 0);
    for (int total = 1; total <= sides; ++total) {
      for (int e = 1; e <= total; ++e) {
        const int covered = most_in_ball_[capped(turn - 1 + e)][color] + most_covered_[total - e];
        most_covered_[total] = std::max(most_covered_[total], covered);
      }
    }
    return may_cover(rest, turn, sides);
  }

  // Some ball holds the lowest region. Tries each, unless another of its cost leaves less to cover.
  bool may_cover(const Members& rest, int turn, int sides) {
    if (rest.size() > most_covered_[sides]) return false;
    if (rest.size() <= sides || --effort_ < 0) return true;
    for (int e = sides; e >= 1; --e) {
      std::vector<Members> remainders;
      const auto try_balls = [&](const Members& centers, int radius) {
        const std::vector<Members>& balls = balls_[capped(radius)];
        (centers & balls[rest.lowest()]).for_each([&](int center) {
          const Members left = rest - balls[center];
          if (e == sides && !left.empty()) return;
          if (std::ranges::any_of(remainders, [&](const Members& other) { return other.within(left); }))
            return;
          std::erase_if(remainders, [&](const Members& other) { return left.within(other); });
          remainders.push_back(left);
        });
      };
      if (turn > 0) try_balls(near_first(e), turn - 1 + e);
      try_balls(regions_.all - trunk_.reach, e - 1);
      for (const Members& left : remainders) {
        if (may_cover(left, turn, sides - e)) return true;
      }
    }
    return false;
  }

  const Regions<Words>& regions_;
  std::vector<std::vector<Members>> balls_;     // By radius and center.
  std::vector<std::vector<int>> most_in_ball_;  // By radius and color: the most regions that one holds.
  Patch<Words> trunk_;
  std::vector<Patch<Words>> near_first_;  // By steps.
  std::vector<int> most_covered_;         // By side classes: the most regions of the color in hand.
  int first_color_ = kNone;
  int turn_ = 0;
  int effort_ = 0;
};

}  // namespace minpaint::check
