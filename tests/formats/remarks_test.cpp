// What people write beside a board is used or refused. It never becomes cells, and never hides a row.
#include "formats/reading.hpp"

namespace minpaint::formats {
namespace {

TEST(Remarks, AreLeftOutOfTheBoard) {
  expect_all_read_as(
      "R G G/B R G",
      {"R G G  # row one\nB R G  # row two", "RGG // top\nBRG // bottom", "RGG\nBRG\nmy moves: (0,1) (1,2)",
       "Goal: make everything one color\nRGG\nBRG", "Row,Col 1,Col 2,Col 3\nRow 1,R,G,G\nRow 2,B,R,G",
       "row1 = [R, G, G]\nrow2 = [B, R, G]"});
  EXPECT_EQ(reading("red,blue,red\nblue,red,red\nmade by Ann,,"), "red blue red/blue red red");
  EXPECT_EQ(reading("1 0102\n2 0011\n3 2210"), "0 1 0 2/0 0 1 1/2 2 1 0");
  EXPECT_EQ(reading("# minpaint {}\nR // wall\nG // wall"), "R // wall/G // wall");
  EXPECT_EQ(reading("red # blue\nblue # red"), "red # blue/blue # red");
}

TEST(Remarks, AreNeverARowWithASlip) {
  for (const char* input :
       {"R R,G,B\nG,B,B,R\nR,G,G,B", "R,R,G,B\nG,B,B,R\nR,G G,B", "BR Y Y\nB B B Y\nY G G G",
        "greengreen green red\ngreen green green blue\ngreen red red blue", "[12:03] sam: YRBB\nYYBB\nYYBG",
        "G G R B <- top row\nB B R R\nR B Y Y", "3 2 l 3\n3 1 0 3\n3 3 3 3",
        "red,blue,red,,Target,blue\nblue,red,red,,,\nred,red,blue,,,",
        "red,blue,red,tricky corner\nblue,red,red,\nred,red,blue,", "EASY\nBRRY\nRBRR\nRGGG",
        "[12:03] <sam> BRRR\n[12:03] <sam> RBBY\n[12:03] <sam> YBGG"})
    EXPECT_THAT(reading(input), testing::StartsWith("!")) << input;
}

TEST(Remarks, MayHeadEachOfSeveralBoards) {
  EXPECT_EQ(reading("Level 1\nBYRB\nBBBB\n\nLevel 2\nGBBB\nYYYY"), "B Y R B/B B B B | G B B B/Y Y Y Y");
  EXPECT_EQ(reading("target: B\nRRG\nGBB\n\ntarget: G\nBGG\nRRB"), "R R G/G B B -> B | B G G/R R B -> G");
}

TEST(Remarks, GiveATargetOnlyIfItIsOneColor) {
  const std::string board = "\nRGG\nBRG";
  for (const std::string line : {"Target: B.", "**Target:** B", "# target B", "// Target = b"})
    EXPECT_EQ(reading(line + board), "R G G/B R G -> B") << line;
  for (const std::string line : {"Target: B, Moves: 7", "Target: B (blue)", "target=B moves=7",
                                 "Target: blue", "Make it all B in 7 moves", "# the target is B"}) {
    expect_refused(line + board, "target");
    expect_refused(line + board, "target", {.has_origin = true});
    EXPECT_EQ(reading(line + board, {.has_target = true}), "R G G/B R G") << line;
  }
}

TEST(Remarks, AboutAStartAreSettledOnlyByAnOrigin) {
  for (const std::string line : {"start at 1 2", "from the top-left", "start bottom-right"})
    expect_refused("RGG\nBRG\n" + line, "origin", {.has_target = true});
  EXPECT_EQ(reading("RGG\nBRG\nstart at 1 2", {.has_origin = true}), "R G G/B R G");
  EXPECT_EQ(read_records("start_row: 1\nstart_col: 0\nRGG\nBRG")
                .at(0)
                .settings.origin.value_or(OriginChoice())
                .place,
            (Place{1, 0}));
}

TEST(Remarks, InCodeNeverLoseATarget) {
  const std::string grid = "\ngrid = [[0, 1], [1, 0]]";
  for (const std::string line : {"#define TARGET 0", "var target int = 0", "LEVEL_1_TARGET = 1",
                                 "// target: 1", "const [target] = useState(1)", "targets = [0, 1]"}) {
    expect_refused(line + grid, "target");
    EXPECT_EQ(reading(line + grid, {.has_target = true}), "0 1/1 0") << line;
  }
  EXPECT_EQ(reading("target, moves = 1, 7" + grid), "0 1/1 0 -> 1");
  EXPECT_EQ(reading("e.target.id = 1" + grid), "0 1/1 0");
}

TEST(Remarks, GiveAFlatListItsSize) {
  expect_all_read_as("0 1 2/2 1 0", {"rows, cols = 2, 3\ngrid = [0, 1, 2, 2, 1, 0]",
                                     "int g[2][3] = {0, 1, 2, 2, 1, 0};", "width=3\nheight=2\n0,1,2,2,1,0"});
}

TEST(Levels, InAPackAreNeverMerged) {
  expect_all_read_as("0 1/1 2 | 2 2/0 1", {R"({"levels": [["01", "12"], ["22", "01"]]})",
                                           R"({"size": 2, "levels": [[0, 1, 1, 2], [2, 2, 0, 1]]})",
                                           R"({"size": 2, "levels": ["0112", "2201"]})",
                                           "const levels = [\n[0, 1,\n1, 2],\n[2, 2,\n0, 1]\n];"});
  expect_refused(R"({"rows": [{"cells": ["R", "G"]}, {"cells": ["G", "B"]}]})", "row 0");
}

}  // namespace
}  // namespace minpaint::formats
