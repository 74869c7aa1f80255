// What must hold on boards that are too large for an oracle.
#include <gtest/gtest.h>

#include <algorithm>

#include "flood/graphs.hpp"
#include "flood/spine/spine_table.hpp"
#include "minpaint/flood.hpp"

namespace minpaint {
namespace {

using namespace test_boards;

int optimum(const Board& board, const FloodOptions& options = {}, int threads = 1) {
  const FloodResult result = flood(board, options, {.seconds = 0, .threads = threads});
  EXPECT_EQ(result.status, Status::optimal);
  return result.count();
}

int optimum(const Rows& rows, const FloodOptions& options = {}) {
  return optimum(Board::from_rows(rows), options);
}

Rows mirrored(Rows rows) {
  for (std::string& row : rows) std::ranges::reverse(row);
  return rows;
}

Rows renamed(Rows rows) {
  for (std::string& row : rows)
    std::ranges::transform(row, row.begin(), [](char c) { return c == '.' ? c : 'z' - c + 'a'; });
  return rows;
}

TEST(FloodProperties, TransposingMirroringAndRenamingKeepTheCount) {
  Random random(1);
  for (int round = 0; round < 30; ++round) {
    const Rows rows = random_rows(random, 6, 8, 3 + round % 4, round % 2 * 15);
    SCOPED_TRACE(testing::PrintToString(rows));
    const int count = optimum(rows, {.target = 'b'});
    EXPECT_EQ(optimum(transposed(rows), {.target = 'b'}), count);
    EXPECT_EQ(optimum(mirrored(rows), {.target = 'b'}), count);
    EXPECT_EQ(optimum(renamed(rows), {.target = 'y'}), count);
  }
}

TEST(FloodProperties, TheOriginMovesWithTheBoard) {
  Random random(2);
  for (int round = 0; round < 20; ++round) {
    const Rows rows = random_rows(random, 9, 12, 3 + round % 4);
    const int count = optimum(rows, {.origin = Place{1, 2}});
    EXPECT_EQ(optimum(transposed(rows), {.origin = Place{2, 1}}), count);
    EXPECT_EQ(optimum(mirrored(renamed(rows)), {.origin = Place{1, 9}}), count);
  }
}

TEST(FloodProperties, FreeIsAtMostTheBestOriginWhichIsTheLeastOfTheFixed) {
  Random random(3);
  for (int round = 0; round < 20; ++round) {
    const Rows rows = random_rows(random, 6, 7, 3 + round % 4);
    SCOPED_TRACE(testing::PrintToString(rows));
    std::vector<int> fixed;
    for (const Place cell : cells_in(rows)) fixed.push_back(optimum(rows, {.origin = cell}));
    const int best = optimum(rows, {.origin = BestOrigin{}});
    EXPECT_EQ(best, std::ranges::min(fixed));
    EXPECT_LE(optimum(rows), best);
  }
}

TEST(FloodProperties, AGridAndItsGraphHaveOneCount) {
  Random random(4);
  for (int round = 0; round < 20; ++round) {
    const Rows rows = random_rows(random, 7, 6, 4, 10);
    const Tiling tiling = random_tiling(random);
    EXPECT_EQ(optimum(graph_of(rows, tiling).board()), optimum(Board::from_rows(rows, tiling)));
  }
}

TEST(FloodProperties, OneThreadRepeatsItsMoves) {
  Random random(5);
  const Board board = Board::from_rows(random_rows(random, 9, 9, 5));
  for (const Origin& origin : {Origin{AnyRegion{}}, Origin{BestOrigin{}}, Origin{Place{}}}) {
    const FloodResult first = flood(board, {.origin = origin}, {.seconds = 0});
    const FloodResult second = flood(board, {.origin = origin}, {.seconds = 0});
    EXPECT_EQ(first.moves, second.moves);
    EXPECT_EQ(first.states, second.states);
  }
}

TEST(FloodStructures, TwoColorsNeedNoSearch) {
  Random random(6);
  const FloodResult result = flood(Board::from_rows(random_rows(random, 100, 100, 2)), {.target = 'a'});
  EXPECT_EQ(result.status, Status::optimal);
  EXPECT_EQ(result.proof, Proof::distance);
  EXPECT_EQ(result.states, 0);
}

TEST(FloodStructures, ALongRowTakesAStateForEachInterval) {
  Random random(7);
  const FloodResult result = flood(Board::from_rows(random_rows(random, 1, 100, 26)));
  EXPECT_EQ(result.status, Status::optimal);
  EXPECT_LE(result.states, 100 * 101 / 2);
}

TEST(FloodStructures, AWindingCorridorCountsAsItsRow) {
  Random random(8);
  Rows rows = random_rows(random, 15, 15, 6);
  std::string straight;
  for (int row = 0; row < 15; ++row) {
    if (row % 2 == 1) rows[row].replace(row % 4 == 1 ? 0 : 1, 14, 14, '.');
    std::string cells = rows[row];
    std::erase(cells, '.');
    if (row % 4 == 2) std::ranges::reverse(cells);
    straight += cells;
  }
  EXPECT_EQ(optimum(rows), optimum(Rows{straight}));
}

TEST(FloodStructures, ARingTakesTheMovesOfItsBestCut) {
  Random random(10);
  Graph ring;
  for (int i = 0; i < 120; ++i) {
    ring.colors.push_back(random.below(5));
    ring.edges.emplace_back(i, (i + 1) % 120);
  }
  int best_cut = ring.size();
  for (int cut = 0; cut < ring.size(); ++cut) {
    Graph row = ring;
    row.edges.erase(row.edges.begin() + cut);
    best_cut = std::min(best_cut, optimum(row.board(), {.target = 2}));
  }
  const FloodResult result = flood(ring.board(), {.target = 2});
  EXPECT_EQ(result.status, Status::optimal);
  EXPECT_EQ(result.count(), best_cut);
  EXPECT_LE(result.states, 2 * 120 * 120);
}

TEST(FloodStructures, AWideCorridorGetsAnAnswerNearItsBoundWithoutASearch) {
  Random random(11);
  const Board board = Board::from_rows(random_rows(random, 3, 200, 6));
  const Limits limits;
  search::Context context(limits);
  const int bound = search::SpineTable(context, find_regions(board).graph).lower_bound();
  const FloodResult result = flood(board, {.max_moves = bound + 6});
  EXPECT_EQ(result.status, Status::feasible);
  EXPECT_EQ(result.lower_bound, bound);
  EXPECT_EQ(result.states, 0);
}

TEST(FloodStructures, AStarWithManyLegsTakesAMoveForEach) {
  Graph star{.colors = {0}};
  for (int leg = 1; leg <= 60; ++leg) {
    star.colors.insert(star.colors.end(), {leg, 0});
    star.edges.insert(star.edges.end(), {{0, 2 * leg - 1}, {2 * leg - 1, 2 * leg}});
  }
  const FloodResult result = flood(star.board());
  EXPECT_EQ(result.status, Status::optimal);
  EXPECT_EQ(result.count(), 60);
}

// Each move takes a diagonal, and the last cell has the color of the first.
TEST(FloodStructures, TakesHundredsOfColors) {
  std::vector<std::vector<Color>> grid(2);
  for (int color = 0; color < 256; ++color) grid[0].emplace_back(color);
  for (int color = 1; color <= 256; ++color) grid[1].emplace_back(color % 256);
  EXPECT_EQ(optimum(Board::from_grid(grid), {.origin = Place{}}), 256);
}

TEST(FloodThreads, TheCountDoesNotDependOnThem) {
  Random random(9);
  for (int round = 0; round < 3; ++round) {
    const Board small = Board::from_rows(random_rows(random, 10, 10, 6));
    EXPECT_EQ(optimum(small, {}, 3), optimum(small));
    const Board large = Board::from_rows(random_rows(random, 17, 17, 6));
    EXPECT_EQ(optimum(large, {.origin = Place{}}, 3), optimum(large, {.origin = Place{}}));
  }
}

}  // namespace
}  // namespace minpaint
