// The search that learns, where its sets outlive one question or are too large for an oracle.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>

#include "flood/islands.hpp"
#include "flood/needed/chain_prover.hpp"
#include "flood/oracles.hpp"
#include "flood/planted.hpp"
#include "flood/solve.hpp"

namespace minpaint {
namespace {

using namespace test_boards;
using search::kNone;

RegionGraph random_island(Random& random, int rows, int cols, int colors) {
  const Tiling tiling = random_tiling(random);  // Compilers differ in which argument they draw first.
  const Board board = Board::from_rows(random_rows(random, rows, cols, colors), tiling);
  return search::split_into_islands(find_regions(board).graph).front().graph;
}

TEST(FloodNeededSets, HoldForEveryOriginAndLimit) {
  Random random(1);
  const Limits limits{.seconds = 0};
  for (int round = 0; round < 60; ++round) {
    const RegionGraph island = random_island(random, 4, 5, 3 + round % 4);
    if (island.size() == 1) continue;
    const Graph graph = graph_of_island(island);
    const int target = round % 2 == 0 ? kNone : random.below(island.colors);
    search::Context context(limits);
    search::ChainProver prover(context, island, target, 0);
    for (int question = 0; question < 8; ++question) {
      const int origin = random.below(island.size());
      const std::vector<std::optional<int>> by_color = fewest_by_play(graph, island.colors, origin);
      const int fewest = (target == kNone ? std::ranges::min(by_color) : by_color[target]).value_or(0);
      for (const int more : {-1 - random.below(3), random.below(3), -1, 0}) {
        EXPECT_EQ(prover.search(origin, fewest + more).clicks.has_value(), more >= 0)
            << graph << " from " << origin << " to " << target;
      }
    }
  }
}

TEST(FloodNeededSets, APausedSearchGoesOnToTheSameVerdict) {
  Random random(2);
  const RegionGraph island = random_island(random, 18, 18, 6);
  const int fewest = flood(graph_of_island(island).board(), {.origin = Place{}}, {.seconds = 0}).count();
  const Limits limits{.seconds = 0};
  for (const int limit : {fewest - 1, fewest}) {
    search::Context context(limits);
    search::ChainProver prover(context, island, kNone, 0);
    int calls = 0;
    search::Attempt attempt{std::nullopt, false};
    for (; !attempt.clicks && !attempt.exhaustive; ++calls) attempt = prover.search(0, limit, 1);
    EXPECT_EQ(attempt.clicks.has_value(), limit == fewest);
    EXPECT_GT(calls, 1);
  }
}

TEST(FloodNeededSets, AreForgottenRatherThanPassTheMemoryLimit) {
  Random random(6);
  const Board board = Board::from_rows(random_rows(random, 22, 22, 8));
  const FloodResult ample = flood(board, {.origin = Place{}}, {.seconds = 0});
  for (const int threads : {1, 2}) {
    const Limits limits{
        .seconds = 0, .memory_bytes = ample.memory_bytes * (threads + 1) / 4, .threads = threads};
    const FloodResult cramped = flood(board, {.origin = Place{}}, limits);
    EXPECT_EQ(cramped.status, Status::optimal);
    EXPECT_EQ(cramped.count(), ample.count());
  }
}

// Its sets take several words and its levels several blocks.
void expect_the_breadth_first_count(const Board& board, const FloodOptions& rule, int threads) {
  const FloodResult plain = search::solve(board, rule, {.seconds = 0}, {.needed_sets = false});
  const FloodResult learned = search::solve(board, rule, {.seconds = 0, .threads = threads}, {.beam = false});
  EXPECT_EQ(learned.status, plain.status);
  EXPECT_EQ(learned.count(), plain.count());
}

TEST(FloodNeededSets, GiveTheCountOfTheBreadthFirstSearch) {
  Random random(3);
  for (int round = 0; round < 24; ++round) {
    SCOPED_TRACE(round);
    const int colors = std::array{3, 5, 7, 20}[round % 4];
    const int side = colors > 5 ? 9 : 14;
    const Board board = Board::from_rows(random_rows(random, side, side, colors), random_tiling(random));
    FloodOptions rule{.origin = round % 3 == 0 ? Origin{BestOrigin{}} : Place{random.below(side), 0}};
    if (random.below(2) == 0) rule.target = 'b';
    expect_the_breadth_first_count(board, rule, 1);
  }
}

TEST(FloodThreads, ShareTheirNeededSets) {
  Random random(4);
  for (int round = 0; round < 3; ++round) {
    const Board board = Board::from_rows(random_rows(random, 17, 17, 7));
    expect_the_breadth_first_count(board, {.origin = round == 0 ? Origin{BestOrigin{}} : Place{}}, 2 + round);
  }
}

TEST(FloodNeededSets, ReachToTheEndOfALongCorridor) {
  Random random(5);
  expect_the_breadth_first_count(Board::from_rows(random_rows(random, 2, 1000, 4)), {.origin = Place{}}, 1);
}

}  // namespace
}  // namespace minpaint
