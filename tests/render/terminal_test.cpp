#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "render/terminal/board.hpp"
#include "render/terminal/colors.hpp"

namespace minpaint::render {
namespace {

using testing::HasSubstr;

TEST(TerminalBoard, PointsTrianglesAndAlignsWideCells) {
  const Board triangles = Board::from_rows({"RG", "GR"}, Tiling::triangle);
  EXPECT_EQ(BoardPainter(triangles, {}, {}).draw(triangles), "      0   1\n  0  R>  <G\n  1  <G  R>\n");
  const Board mixed = Board::from_grid({{"红", "B"}});
  EXPECT_EQ(BoardPainter(mixed, {}, {}).draw(mixed), "      0   1\n  0  红   B\n");
}

TEST(TerminalBoard, SetsOddRowsOfHexagonsHalfACellIn) {
  const Board board = Board::from_rows({"RG", "GR"}, Tiling::hex);
  EXPECT_EQ(BoardPainter(board, {}, {}).draw(board), "      0   1\n  0   R   G\n  1     G   R\n");
}

TEST(TerminalBoard, GivesLongNamesDistinctLetters) {
  EXPECT_EQ(BoardPainter(Board::from_grid({{"blue", "black"}}), {}, {}).legend(),
            "Key: B is blue, L is black.\n");
}

TEST(TerminalColors, FollowNamesAndStayDistinct) {
  EXPECT_THAT(terminal_paints({"x", "#ff0000", "Yellow"}, {{"x", {0, 0, 250}}}),
              testing::ElementsAre(HasSubstr("48;5;21m"), HasSubstr("48;5;196m"), HasSubstr("48;5;220m")));
  std::vector<Color> palette = {"R", "red", "红"};
  for (int i = 0; i < 100; ++i) palette.emplace_back(i);
  const std::vector<std::string> paints = terminal_paints(palette);
  EXPECT_EQ(std::set(paints.begin(), paints.end()).size(), palette.size());
}

}  // namespace
}  // namespace minpaint::render
