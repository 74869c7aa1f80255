#include "stencil/tally.hpp"

#include <gtest/gtest.h>

#include <array>

#include "board/random_boards.hpp"
#include "stencil/oracle.hpp"

namespace minpaint::stencils {
namespace {

using namespace test_boards;

constexpr std::array kShapes{Shape::y, Shape::x, Shape::checker, Shape::rows, Shape::columns};

void expect_plain_counts(const Board& board, Shape shape) {
  const StencilOptions options{.shape = shape};
  const Zoning zoning(board, options);
  stencil_oracle::Table expected(zoning.size(), std::vector<int>(board.palette().size()));
  const stencil_oracle::Table zeros = expected;
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    const ColorId color = board.cells()[cell];
    if (color != kHole) ++expected[stencil_oracle::zone_of(shape, board.rows(), board.place_of(cell))][color];
  }
  for (const LaneCounter counter : {&count_lanes_portably, fastest_lane_counter()}) {
    stencil_oracle::Table counted = zeros;
    const std::vector<ColorCounts> zones = tally(board, zoning, counter);
    for (std::size_t zone = 0; zone < zones.size(); ++zone) {
      for (const ColorCount& share : zones[zone]) counted[zone][share.color] += share.cells;
    }
    EXPECT_TRUE(counted == expected) << board.rows() << "x" << board.cols() << ", " << board.palette().size()
                                     << " colors, shape " << static_cast<int>(shape);
  }
}

TEST(Tally, AgreesWithAPlainPassForEachSizeOfPalette) {
  Random random(1);
  for (int colors = 1; colors <= kMostLaneColors + 2; ++colors) {
    for (const int side : {1, 5, 31, 33, 97}) {
      const Board board = Board::from_rows(random_rows(random, side, side, colors, colors % 2 * 10));
      for (const Shape shape : kShapes) expect_plain_counts(board, shape);
    }
  }
}

// One color fills a lane's byte as fast as it can be filled.
TEST(Tally, NeverOverflowsALane) {
  Random random(2);
  for (const int colors : {1, 3}) {
    for (const auto& [rows, cols] : {std::pair{2, kLanes * (kMostSteps + 1)}, {2 * kMostSteps + 1, 66}}) {
      const Board board = Board::from_rows(random_rows(random, rows, cols, colors));
      for (const Shape shape : {Shape::checker, Shape::rows, Shape::columns})
        expect_plain_counts(board, shape);
    }
  }
}

TEST(Tally, CountsCellsWiderThanAByte) {
  Random random(3);
  for (const int colors : {300, 3000}) {
    std::vector<std::vector<Color>> grid(41);
    for (auto& row : grid) {
      while (row.size() < grid.size())
        row.push_back(random.below(9) == 0 ? Color(".") : Color(random.below(colors)));
    }
    for (const Shape shape : kShapes) expect_plain_counts(Board::from_grid(grid), shape);
  }
}

}  // namespace
}  // namespace minpaint::stencils
