// Each way to choose colors, and each pruning rule, against exhaustive search.
#include <gtest/gtest.h>

#include <algorithm>

#include "generate/random.hpp"
#include "stencil/assignment.hpp"
#include "stencil/clique_bound.hpp"
#include "stencil/greedy.hpp"
#include "stencil/oracle.hpp"
#include "stencil/search.hpp"
#include "stencil/tree.hpp"

namespace minpaint::stencils {
namespace {

using stencil_oracle::best_worth;
using stencil_oracle::Table;

struct Sample {
  Problem problem;
  Table worth;
  Table apart;
};

// The zones form a tree, and each further pair touches with a chance of `contact_percent`.
Sample random_sample(Random& random, int zones, int colors, int contact_percent) {
  Sample sample{.problem = {std::vector<ColorCounts>(zones), colors, ZoneGraph(zones)},
                .worth = Table(zones, std::vector<int>(colors)),
                .apart = Table(zones, std::vector<int>(zones))};
  const int held_percent = 20 + random.below(80);
  const int most_cells = 1 + random.below(20);
  for (int zone = 0; zone < zones; ++zone) {
    for (int color = 0; color < colors; ++color) {
      if (random.below(100) >= held_percent) continue;
      sample.worth[zone][color] = 1 + random.below(most_cells);
      sample.problem.color_counts[zone].push_back({color, sample.worth[zone][color]});
    }
    sort_largest_first(sample.problem.color_counts[zone]);
    const int parent = zone == 0 ? 0 : random.below(zone);
    for (int other = 0; other < zone; ++other) {
      if (other != parent && random.below(100) >= contact_percent) continue;
      sample.apart[zone][other] = 1;
      sample.problem.neighbors[zone].push_back(other);
      sample.problem.neighbors[other].push_back(zone);
    }
  }
  return sample;
}

testing::AssertionResult is_proved(const Problem& problem, const Coloring& coloring, int optimum) {
  if (coloring.kept != optimum || coloring.most_kept != optimum)
    return testing::AssertionFailure()
           << coloring.kept << " to " << coloring.most_kept << ", not " << optimum;
  if (optimum == kImpossible) return testing::AssertionResult(!coloring.found());
  return testing::AssertionResult(obeys(problem, coloring.color_of) &&
                                  cells_kept(problem, coloring.color_of) == optimum);
}

// The most that any choice of one candidate a zone keeps, with `forced` among them and `chosen` first.
int best_with_candidate(const Problem& problem, const Candidates& candidates, int forced,
                        std::vector<int> chosen = {}) {
  const int zone = static_cast<int>(chosen.size());
  if (zone == problem.zones()) return 0;
  int best = kImpossible;
  chosen.push_back(kNoColor);
  for (int id = candidates.first(zone); id < candidates.first(zone + 1); ++id) {
    if (zone == candidates[forced].zone && id != forced) continue;
    const int color = chosen[zone] = candidates[id].color;
    const auto clashes = [&](int other) { return other < zone && chosen[other] == color; };
    if (color != kNoColor && std::ranges::any_of(problem.neighbors[zone], clashes)) continue;
    const int rest = best_with_candidate(problem, candidates, forced, chosen);
    if (rest != kImpossible) best = std::max(best, candidates[id].cells + rest);
  }
  return best;
}

class StencilMethods : public testing::Test {
 protected:
  Coloring search_from_nothing(const Problem& problem, int optimum) {
    Coloring best{.most_kept = majority_bound(problem)};
    search_colorings(problem, best, budget,
                     [&] { EXPECT_TRUE(best.kept <= optimum && optimum <= best.most_kept); });
    return best;
  }

  Random random{1};
  Limits limits{.seconds = 0};
  Budget budget{limits};
};

TEST_F(StencilMethods, AssignmentAgreesWithExhaustiveSearch) {
  for (int round = 0; round < 2000; ++round) {
    const auto [problem, worth, apart] = random_sample(random, 1 + round % 6, 1 + round % 7, 100);
    ASSERT_TRUE(is_proved(problem, assign_distinct_colors(problem, budget), best_worth(worth, apart)))
        << round;
  }
}

TEST_F(StencilMethods, AnAssignmentCutShortBracketsTheOptimum) {
  const Problem problem = random_sample(random, 300, 300, 100).problem;
  const Coloring best = assign_distinct_colors(problem, budget);
  ASSERT_TRUE(best.settled());
  const std::atomic<bool> interrupt = true;
  const Limits interrupted{.interrupt = &interrupt};
  Budget short_budget(interrupted);
  ASSERT_TRUE(short_budget.spend(Budget::kStepsBetweenChecks - 100));
  const Coloring early = assign_distinct_colors(problem, short_budget);
  EXPECT_EQ(short_budget.stopped(), Stop::interrupt);
  EXPECT_TRUE(obeys(problem, early.color_of));
  EXPECT_LT(early.kept, best.kept);
  EXPECT_GE(early.most_kept, best.kept);
}

TEST_F(StencilMethods, TreeAgreesWithExhaustiveSearch) {
  for (int round = 0; round < 1000; ++round) {
    const auto [problem, worth, apart] = random_sample(random, 1 + round % 7, 2 + round % 4, 0);
    ASSERT_TRUE(is_proved(problem, color_tree(problem), best_worth(worth, apart))) << round;
  }
}

TEST_F(StencilMethods, SearchAgreesWithExhaustiveSearch) {
  int impossible = 0;
  int branched = 0;
  for (int round = 0; round < 5000; ++round) {
    const int colors = 2 + round % 4;
    const auto [problem, worth, apart] = random_sample(random, 2 + random.below(20 - 3 * colors + colors / 2),
                                                       colors, random.below(15 * colors));
    const int optimum = best_worth(worth, apart);
    const std::uint64_t states_before = budget.states();
    ASSERT_TRUE(is_proved(problem, search_from_nothing(problem, optimum), optimum)) << round;
    impossible += optimum == kImpossible ? 1 : 0;
    branched += budget.states() - states_before > 5 ? 1 : 0;
  }
  EXPECT_GT(impossible, 100);
  EXPECT_GT(branched, 100);
}

// Near the density at which three colors stop being enough, the search must backtrack and restart.
TEST_F(StencilMethods, SearchAgreesWithExhaustiveSearchWhereColoringsAreRare) {
  for (int round = 0; round < 100; ++round) {
    const auto [problem, worth, apart] = random_sample(random, 22, 3, 12);
    const int optimum = best_worth(worth, apart);
    ASSERT_TRUE(is_proved(problem, search_from_nothing(problem, optimum), optimum)) << round;
  }
}

TEST_F(StencilMethods, SearchAgreesWithTheExactMethodsOnLargerProblems) {
  for (int round = 0; round < 40; ++round) {
    const bool tree = round % 2 == 0;
    const Problem problem =
        (tree ? random_sample(random, 60, 2 + round % 7, 0) : random_sample(random, 10, 12, 100)).problem;
    const int optimum = (tree ? color_tree(problem) : assign_distinct_colors(problem, budget)).kept;
    ASSERT_TRUE(is_proved(problem, search_from_nothing(problem, optimum), optimum)) << round;
  }
}

// The rule that closes candidates rests on this too.
TEST_F(StencilMethods, CliqueBoundHoldsForEachCandidateThatAZoneMayTake) {
  int below_majority = 0;
  for (int round = 0; round < 200; ++round) {
    const auto [problem, worth, apart] = random_sample(random, 3 + round % 4, 3 + round % 3, 50);
    const Candidates candidates(problem);
    CliqueBound bound(problem, candidates, budget);
    for (int tuning = 0; tuning < round % 5; ++tuning) bound.tighten();
    const Worth most = bound.tighten();
    const int optimum = best_worth(worth, apart);
    if (optimum == kImpossible) continue;
    ASSERT_GE(most, optimum * kOneCell) << round;
    below_majority += most < majority_bound(problem) * kOneCell ? 1 : 0;
    for (int id = 0; id < candidates.size(); ++id) {
      const Worth shortfall = bound.profit(bound.best_candidate(candidates[id].zone)) - bound.profit(id);
      const int with_it = best_with_candidate(problem, candidates, id);
      if (with_it != kImpossible) {
        ASSERT_GE(most - shortfall, with_it * kOneCell) << round;
      }
    }
  }
  EXPECT_GT(below_majority, 50);
}

TEST_F(StencilMethods, CandidatesHoldABestColoring) {
  for (int round = 0; round < 300; ++round) {
    const auto [problem, worth, apart] = random_sample(random, 2 + round % 5, 2 + round % 6, 20);
    const Candidates candidates(problem);
    int best = kImpossible;
    for (int id = 0; id < candidates.first(1); ++id)
      best = std::max(best, best_with_candidate(problem, candidates, id));
    ASSERT_EQ(best, best_worth(worth, apart)) << round;
  }
}

TEST_F(StencilMethods, GreedyColoringsObeyAndNeedNoMoreColorsThanZones) {
  for (int round = 0; round < 300; ++round) {
    const Problem problem = random_sample(random, 8, 3 + round % 6, 40).problem;
    std::vector<int> wishes(problem.zones());
    for (int& wish : wishes) wish = random.below(problem.colors + 1) - 1;
    const std::vector<int> color_of = color_greedily(problem, wishes);
    ASSERT_TRUE(color_of.empty() ? problem.colors < problem.zones() : obeys(problem, color_of)) << round;
  }
}

}  // namespace
}  // namespace minpaint::stencils
