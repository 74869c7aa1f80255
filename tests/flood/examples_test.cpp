// The examples that state the problem, and small boards that mislead a solver.
#include <gtest/gtest.h>

#include "board/refusal.hpp"
#include "minpaint/minpaint.hpp"

namespace minpaint {
namespace {

int proved_count(const Board& board, const FloodOptions& options = {}) {
  const FloodResult result = flood(board, options);
  EXPECT_EQ(result.status, Status::optimal);
  EXPECT_TRUE(replay(board, result.moves, options).solved);
  return result.count();
}

int proved_count(const char* row, const FloodOptions& options = {}) {
  return proved_count(Board::from_rows({row}), options);
}

int fills(const std::vector<std::string>& rows, const std::string& target) {
  std::vector<std::vector<std::string>> grid;
  for (const std::string& row : rows) {
    grid.emplace_back();
    for (const char cell : row) grid.back().emplace_back(1, cell);
  }
  return bucket_fill(grid, target);
}

TEST(BucketFill, GivesTheCountsOfFreeCodeCampsExamples) {
  EXPECT_EQ(fills({"BB", "BB"}, "R"), 1);
  EXPECT_EQ(fills({"GGG", "GGG", "GGG"}, "G"), 0);
  EXPECT_EQ(fills({"PPY", "YPY", "YPP"}, "O"), 2);
  EXPECT_EQ(fills({"GYCC", "YYYB", "CYBB", "CBBC"}, "R"), 4);
  EXPECT_EQ(fills({"GGOO", "GYBY", "BYBY", "BYBY", "GGGG"}, "P"), 5);
  EXPECT_EQ(fills({"RGRG", "RGRG", "BBBB", "BBBB", "RGRG"}, "Y"), 3);
}

TEST(BucketFill, RefusesBadInput) {
  EXPECT_THROW(fills({}, "R"), InputError);
  EXPECT_REFUSED(fills({"RG", "R"}, "R"), "row");
  EXPECT_REFUSED(fills({"RG"}, ""), "target");
}

TEST(Flood, RunsTheExampleOfTheHeader) {
  EXPECT_EQ(proved_count(Board::from_rows({"RRG", "B.G"}), {.target = "G"}), 2);
}

TEST(Flood, ClicksAwayFromTheLargestRegionWhereThatIsShorter) {
  EXPECT_EQ(proved_count("ABC", {.target = "B"}), 2);
  EXPECT_EQ(proved_count("ABCBAADEDA"), 4);
  EXPECT_EQ(proved_count("ABCBADEFED"), 5);
  EXPECT_EQ(proved_count("RRGBGGGGGRGR"), 3);
  EXPECT_EQ(proved_count(Board::from_rows({".A...A.", "ABACADA"})), 3);
}

TEST(Flood, ABadMoveCanLengthenTheSolution) {
  EXPECT_EQ(proved_count("ABACA"), 2);
  EXPECT_EQ(proved_count("CBACA"), 3);
}

TEST(Flood, ABoardOfOneColorNeedsNoMove) {
  EXPECT_EQ(proved_count("A"), 0);
  EXPECT_EQ(proved_count("A.A", {.origin = BestOrigin{}}), 0);
  EXPECT_EQ(proved_count("AA", {.origin = Place{0, 1}}), 0);
}

TEST(Flood, IslandsEndInOneColor) {
  EXPECT_EQ(proved_count("A.B.B"), 1);
  EXPECT_EQ(proved_count("ABA.CBC", {.target = "B"}), 4);
}

TEST(Flood, OneOriginCannotChangeAnotherIsland) {
  const FloodResult result = flood(Board::from_rows({"A.BC"}), {.origin = Place{0, 0}});
  EXPECT_EQ(result.status, Status::infeasible);
  EXPECT_EQ(result.proof, Proof::islands);
  EXPECT_TRUE(result.moves.empty());
}

TEST(Flood, TheBestOriginIsReportedAndIsNoFreeRule) {
  const FloodResult result = flood(Board::from_rows({"ABCBA"}), {.origin = BestOrigin{}});
  EXPECT_EQ(result.origin, (Place{0, 2}));
  EXPECT_EQ(result.final_color, Color("A"));
  EXPECT_EQ(proved_count("ABC", {.target = "B", .origin = BestOrigin{}}), 3);
}

TEST(Flood, SolvesAGraph) {
  EXPECT_EQ(proved_count(Board::from_graph({"R", "G", "R", "B"}, {{0, 1}, {1, 2}, {1, 3}})), 2);
}

TEST(Flood, RefusesBadOptions) {
  const Board board = Board::from_rows({"A.B"});
  EXPECT_REFUSED(flood(board, {.origin = Place{0, 1}}), "hole");
  EXPECT_REFUSED(flood(board, {.origin = Place{1, 0}}), "origin");
  EXPECT_REFUSED(flood(board, {.max_moves = -1}), "max_moves");
  EXPECT_REFUSED(flood(board, {}, {.seconds = -1}), "time limit");
  EXPECT_REFUSED(flood(board, {}, {.threads = 0}), "threads");
}

}  // namespace
}  // namespace minpaint
