// The checker's search for covers, against a try of every ball that docs/certificates.md allows.
#include <gtest/gtest.h>

#include <cstdint>
#include <set>

#include "board/random_boards.hpp"
#include "board/region_graph.hpp"
#include "check/claim.hpp"
#include "check/verdict.hpp"

namespace minpaint::check {
namespace {

using Mask = std::uint64_t;

// For a trunk of one region, with no target.
class EveryBall {
 public:
  EveryBall(const Graph& island, int colors, int trunk)
      : trunk_(trunk), of_color_(colors), balls_(island.size()) {
    for (int v = 0; v < island.size(); ++v) {
      of_color_[island.color[v]] |= Mask{1} << v;
      balls_[v] = {Mask{1} << v};
    }
    for (int radius = 0; radius < island.size(); ++radius) {
      for (int v = 0; v < island.size(); ++v) {
        balls_[v].push_back(balls_[v][radius]);
        for (const int beside : island.neighbors[v]) balls_[v].back() |= balls_[beside][radius];
      }
    }
  }

  bool rules_out(int sides, int turns) {
    for (turn_ = 0; turn_ <= turns; ++turn_) {
      int needed = 0;
      for (const Mask color : of_color_) {
        const Mask rest = color & ~balls_[trunk_][turn_];
        failed_.clear();
        needed += (turn_ == 0 && (rest & balls_[trunk_][1]) != 0) || !covers(rest, sides) ? 1 : 0;
      }
      if (needed > turns - turn_) return true;
    }
    return false;
  }

 private:
  bool covers(Mask rest, int sides) {
    if (rest == 0) return true;
    if (!failed_.emplace(rest, sides).second) return false;
    for (int e = 1; e <= sides; ++e) {
      for (int center = 0; center < std::ssize(balls_); ++center) {
        const auto is_within = [&](int steps) { return (balls_[trunk_][steps] >> center & 1) != 0; };
        const auto helps = [&](Mask ball) {
          return (ball & rest & -rest) != 0 && covers(rest & ~ball, sides - e);
        };
        if (turn_ > 0 && is_within(e + 1) && helps(balls_[center][turn_ - 1 + e])) return true;
        if (!is_within(1) && helps(balls_[center][e - 1])) return true;
      }
    }
    return false;
  }

  int trunk_;
  int turn_ = 0;
  std::vector<Mask> of_color_;
  std::vector<std::vector<Mask>> balls_;  // By center and radius.
  std::set<std::pair<Mask, int>> failed_;
};

// Returns the least budget of a random trunk.
int expect_same_budget(int seed) {
  Random random(seed);
  const int colors = 3 + random.below(3);
  const int rows = 2 << random.below(3);
  const Board board = Board::from_rows(test_boards::random_rows(random, rows, 64 / rows, colors),
                                       seed % 2 == 0 ? Tiling::triangle : Tiling::square);
  const RegionGraph regions = find_regions(board).graph;
  Edges edges;
  for (int v = 0; v < regions.size(); ++v) {
    for (const int beside : regions.neighbors(v)) edges.push_back({v, beside});
  }
  const Graph island(regions.color, edges);
  const int trunk = random.below(island.size());
  const Claim claim{island, colors, kNone, colors + 1 + random.below(7)};
  EveryBall every_ball(island, colors, trunk);
  int budget = claim.limit;
  while (budget > 0 && every_ball.rules_out(budget, claim.limit - budget)) --budget;
  const auto is_too_low = [&](int given) {
    return rejection_by([&] { check_blobs(claim, {{0, kNone, trunk, given}, {2}}); }) ==
           "a budget is too low";
  };
  EXPECT_FALSE(is_too_low(budget)) << "seed " << seed;
  EXPECT_TRUE(is_too_low(budget - 1)) << "seed " << seed;
  return budget;
}

TEST(Sides, TheLeastBudgetIsThatOfATryOfEveryBall) {
  std::set<int> budgets;
  for (int seed = 0; seed < 400; ++seed) budgets.insert(expect_same_budget(seed));
  EXPECT_GE(budgets.size(), 5);
}

// About one trunk in 10,000 is like these.
TEST(Sides, ACoverMayNeedABallThatHoldsFewerRegionsThanAnother) {
  for (const int seed : {18297, 23420, 24420}) expect_same_budget(seed);
}

}  // namespace
}  // namespace minpaint::check
