#include <algorithm>
#include <set>

#include "board/random_boards.hpp"
#include "board/refusal.hpp"
#include "board/region_graph.hpp"
#include "minpaint/replay.hpp"

namespace minpaint {
namespace {

using namespace test_boards;

void bucket_fill_naively(Rows& grid, Tiling tiling, Place place, char color) {
  const char old = std::exchange(grid[place.row][place.col], color);
  if (old == color) return;
  for (const Place next : cells_in(grid)) {
    if (grid[next.row][next.col] == old && touch(place, next, tiling))
      bucket_fill_naively(grid, tiling, next, color);
  }
}

Board as_graph(const Rows& grid, Tiling tiling) {
  const std::vector<Place> cells = cells_in(grid);
  std::vector<Color> colors;
  std::vector<Edge> edges;
  for (int a = 0; a < std::ssize(cells); ++a) {
    colors.emplace_back(grid[cells[a].row][cells[a].col]);
    for (int b = 0; b < std::ssize(cells); ++b) {
      if (a == b || touch(cells[a], cells[b], tiling)) edges.emplace_back(a, b);
    }
  }
  return Board::from_graph(colors, edges);
}

TEST(Regions, AreWhatABucketFillReachesAndListEachContactOnce) {
  Random random(1);
  for (int round = 0; round < 100; ++round) {
    const Rows grid = random_rows(random, 1 + round % 5, 1 + round % 6, 3, 15);
    const Board board = Board::from_rows(grid, random_tiling(random));
    const Regions regions = find_regions(board);
    const auto region_at = [&](Place place) { return regions.of_cell[board.index_of(place)]; };
    std::vector<std::set<int>> beside(regions.graph.size());
    for (const Place a : cells_in(grid)) {
      ASSERT_EQ(regions.graph.color[region_at(a)], static_cast<int>(board.at(a)));
      ASSERT_EQ(regions.of_cell[regions.graph.cell[region_at(a)]], region_at(a));
      Rows filled = grid;
      bucket_fill_naively(filled, board.tiling(), a, '#');
      for (const Place b : cells_in(grid)) {
        ASSERT_EQ(region_at(a) == region_at(b), filled[b.row][b.col] == '#');
        if (region_at(a) != region_at(b) && touch(a, b, board.tiling()))
          beside[region_at(a)].insert(region_at(b));
      }
    }
    for (int region = 0; region < regions.graph.size(); ++region) {
      const auto listed = regions.graph.neighbors(region);
      ASSERT_TRUE(std::ranges::is_permutation(listed, beside[region]));
    }
  }
}

TEST(Replay, AgreesWithANaiveBucketFillOnGridsAndGraphs) {
  Random random(2);
  for (int round = 0; round < 150; ++round) {
    Rows grid = random_rows(random, 1 + round % 6, 1 + round % 7, 2 + round % 3, round % 2 * 15);
    const Board board = Board::from_rows(grid, random_tiling(random));
    const Board graph = as_graph(grid, board.tiling());
    const std::vector<Place> cells = cells_in(grid);
    std::vector<Move> moves;
    std::vector<Move> graph_moves;
    while (moves.size() < 15) {
      const int cell = random.below(static_cast<int>(cells.size()));
      const char color = static_cast<char>('a' + random.below(4));
      moves.push_back({cells[cell], color});
      graph_moves.push_back({{0, cell}, color});
      bucket_fill_naively(grid, board.tiling(), cells[cell], color);
      std::string colors;
      for (const Place place : cells) colors += grid[place.row][place.col];

      const ReplayResult result = replay(board, moves);
      ASSERT_EQ(rows_of(result.board), grid);
      ASSERT_EQ(result.solved, colors.find_first_not_of(colors[0]) == std::string::npos);
      ASSERT_EQ(rows_of(replay(graph, graph_moves).board), Rows{colors});
    }
  }
}

TEST(Replay, IsSolvedOnlyInTheTarget) {
  const Board board = Board::from_rows({"a.a"});
  EXPECT_TRUE(replay(board, {}).solved);
  EXPECT_TRUE(replay(board, {}, {.target = "a"}).solved);
  EXPECT_FALSE(replay(board, {{{0, 0}, "z"}}, {.target = "z"}).solved);
  EXPECT_TRUE(replay(board, {{{0, 0}, "z"}, {{0, 2}, "z"}}, {.target = "z"}).solved);
}

TEST(Replay, HoldsMovesToTheRegionOfTheOrigin) {
  const Board board = Board::from_rows({"abc"});
  const std::vector<Move> growing{{{0, 0}, "b"}, {{0, 1}, "c"}};
  const std::vector<Move> jumping{{{0, 0}, "b"}, {{0, 2}, "b"}};
  for (const Origin& origin : {Origin(Place{0, 0}), Origin(BestOrigin{})}) {
    EXPECT_TRUE(replay(board, growing, {.origin = origin}).solved);
    EXPECT_REFUSED(replay(board, jumping, {.origin = origin}),
                   "move 2 (row 0, column 2) is not on the region");
  }
}

TEST(Replay, RefusesAMoveThatCannotBePlayed) {
  const Board board = Board::from_rows({"a."});
  EXPECT_REFUSED(replay(board, {{{1, 0}, "b"}}), "off the board");
  EXPECT_REFUSED(replay(board, {{{0, 1}, "b"}}), "on a hole");
  EXPECT_REFUSED(replay(board, {{{0, 0}, "."}}), "not a color");
}

}  // namespace
}  // namespace minpaint
