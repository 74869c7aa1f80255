#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "render/terminal/colors.hpp"
#include "render/terminal/flood.hpp"
#include "render/terminal/stencil.hpp"

namespace minpaint::render {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string text_of(const Board& board, const FloodResult& result, const FloodOptions& options = {},
                    const TerminalStyle& style = {}) {
  return flood_text({board}, {board, options}, result, style);
}

FloodResult proved(std::vector<Move> moves) {
  const int count = static_cast<int>(moves.size());
  return {Status::optimal, std::move(moves), count};
}

TEST(TerminalFlood, ShowsEachClickOnTheBoardItIsMadeOn) {
  EXPECT_EQ(text_of(Board::from_rows({"RG", ".B"}), proved({{{0, 0}, "G"}, {{1, 1}, "G"}})),
            "2 moves, proved the fewest: 3 colors remain, and a move removes at most one.\n"
            "Rule: click any region, until the 2x2 board is one color.\n"
            "\n1. Fill row 0, column 0 with G\n     0  1\n  0 [R] G\n  1  .  B\n"
            "\n2. Fill row 1, column 1 with G\n     0  1\n  0  G  G\n  1  . [B]\n"
            "\nResult\n     0  1\n  0  G  G\n  1  .  G\n");
}

TEST(TerminalFlood, SaysWhatIsNotProved) {
  const Board board = Board::from_rows({"RG"});
  FloodResult result = {Status::feasible, {{{0, 0}, "B"}, {{0, 0}, "G"}}, 1};
  result.stopped = Stop::memory;
  EXPECT_THAT(text_of(board, result, {.target = "G", .origin = Place{}}),
              AllOf(HasSubstr("not proved the fewest (at least 1): stopped at the memory limit"),
                    HasSubstr("always click row 0, column 0, until the 1x2 board is all G")));
  EXPECT_THAT(text_of(board, {Status::infeasible, {}, 4, Proof::search}, {.max_moves = 3}),
              HasSubstr("Impossible within 3 moves: the search ruled out 3."));
}

TEST(TerminalFlood, LeavesOutBoardsTooBigToHelp) {
  const Board wide = Board::from_rows({std::string(60, 'R') + "G"});
  EXPECT_THAT(text_of(wide, proved({{{0, 60}, "R"}})),
              AllOf(HasSubstr("1. Fill row 0, column 60"), Not(HasSubstr("["))));
}

TEST(TerminalFlood, KeepsControlCharactersFromTheTerminal) {
  const Board board = Board::from_grid({{"\x1b[2J", "\a"}});
  EXPECT_THAT(text_of(board, proved({{{0, 1}, "\x1b[2J"}}), {.target = "\x1b[2J"}),
              AllOf(HasSubstr("\\x1b[2J"), Not(HasSubstr("\x1b")), Not(HasSubstr("\a"))));
}

TEST(TerminalBoard, PointsTrianglesAndAlignsWideCells) {
  const Board triangles = Board::from_rows({"RG", "GR"}, Tiling::triangle);
  EXPECT_EQ(BoardPainter(triangles, {}, {}).draw(triangles), "      0   1\n  0  R>  <G\n  1  <G  R>\n");
  const Board mixed = Board::from_grid({{"红", "B"}});
  EXPECT_EQ(BoardPainter(mixed, {}, {}).draw(mixed), "      0   1\n  0  红   B\n");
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

TEST(TerminalStencil, ShowsTheCostOfEachPairAndTheEdits) {
  const Board board = Board::from_grid({{1, 2, 2}, {1, 1, 0}, {0, 1, 0}});
  EXPECT_THAT(stencil_text(board, {}, stencil(board), {}),
              AllOf(HasSubstr("3 edits, proved"), HasSubstr("the Y in 1, the rest in 0: 3 edits (fewest)"),
                    HasSubstr("  0  1 [2][2]\n"), HasSubstr("  0  1 [0][1]\n")));
}

}  // namespace
}  // namespace minpaint::render
