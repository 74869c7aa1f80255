#include <algorithm>
#include <limits>

#include "board/random_boards.hpp"
#include "board/refusal.hpp"
#include "minpaint/pairs.hpp"
#include "minpaint/shift.hpp"

namespace minpaint {
namespace {

using namespace test_boards;

TEST(Pairs, AgreeWithComparingEveryRowToEveryColumn) {
  Random random(1);
  int boards_with_pairs = 0;
  for (int round = 0; round < 1000; ++round) {
    const int side = 1 + random.below(5);
    const Rows grid = random_rows(random, side, side, 1 + round % 3, round % 2 * 20);
    std::int64_t expected = 0;
    for (const std::string& column : transposed(grid)) expected += std::ranges::count(grid, column);
    ASSERT_EQ(pairs(Board::from_rows(grid)), expected) << testing::PrintToString(grid);
    boards_with_pairs += side > 2 && expected > 0 ? 1 : 0;
  }
  EXPECT_GT(boards_with_pairs, 100);
}

TEST(Pairs, NeedASquareGrid) {
  EXPECT_EQ(pairs(Board::from_rows({"aaa", "aaa"})), 0);
  EXPECT_REFUSED(pairs(Board::from_graph({"a"}, {})), "graph");
}

TEST(Pairs, TellAHoleFromEveryColorOfAWidePalette) {
  std::vector<std::vector<Color>> grid(300);
  for (int row = 0; row < 300; ++row) {
    for (int col = 0; col < 300; ++col) grid[row].emplace_back(row + col);
  }
  EXPECT_EQ(pairs(Board::from_grid(grid)), 300);
  grid[0][255] = ".";
  EXPECT_EQ(pairs(Board::from_grid(grid)), 298);
}

Rows shifted_once(Rows grid) {
  char carried = grid.back().back();
  for (std::string& row : grid) {
    for (char& cell : row) std::swap(cell, carried);
  }
  return grid;
}

TEST(Shift, AgreesWithSingleStepsInBothDirections) {
  Random random(2);
  for (int round = 0; round < 30; ++round) {
    const Rows start = random_rows(random, 1 + round % 4, 1 + round % 5, 20, 10);
    Rows expected = start;
    for (int k = 0; k < 45; ++k, expected = shifted_once(expected)) {
      ASSERT_EQ(rows_of(shift(Board::from_rows(start), k)), expected);
      ASSERT_EQ(rows_of(shift(Board::from_rows(expected), -k)), start);
    }
  }
}

TEST(Shift, TakesAnyDistanceOnAnyGrid) {
  const Board board = Board::from_rows({"abc"}, Tiling::triangle);
  EXPECT_EQ(rows_of(shift(board, std::numeric_limits<std::int64_t>::max())), Rows{"cab"});
  EXPECT_EQ(rows_of(shift(board, std::numeric_limits<std::int64_t>::min())), Rows{"cab"});
  EXPECT_EQ(shift(board, 1).tiling(), Tiling::triangle);
  EXPECT_REFUSED(shift(Board::from_graph({"a"}, {}), 1), "graph");
}

}  // namespace
}  // namespace minpaint
