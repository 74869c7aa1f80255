#include "formats/json/writer.hpp"
#include "formats/reading.hpp"
#include "formats/typed_values.hpp"

namespace minpaint::formats {
namespace {

using testing::HasSubstr;

constexpr std::string_view kLetters = "R G G/B R G/B B R";
constexpr std::string_view kNumbers = "2 1 1/3 2 1/3 3 2";

TEST(Tables, LoseTheirRulesAndBoxes) {
  EXPECT_EQ(reading("┌───┬───┐\n│ R │ G │\n├───┼───┤\n│ B │ R │\n└───┴───┘"), "R G/B R");
  expect_all_read_as(kLetters, {"╔═══╗\n║RGG║\n║BRG║\n║BBR║\n╚═══╝", "+---+\n|RGG|\n|BRG|\n|BBR|\n+---+",
                                "-  -  -\nR  G  G\nB  R  G\nB  B  R\n-  -  -",
                                "R | G | G\n--+---+--\nB | R | G\n--+---+--\nB | B | R",
                                "|   |   |   |\n|:-:|:-:|:-:|\n| R | G | G |\n| B | R | G |\n| B | B | R |",
                                "=  =  =\nR  G  G\nB  R  G\nB  B  R\n=  =  =", "```\nRGG\nBRG\nBBR\n```"});
}

TEST(Tables, LoseTheirHeadersAndRowNames) {
  expect_all_read_as(
      kLetters,
      {"0,1,2\nR,G,G\nB,R,G\nB,B,R", "col1,col2,col3\nR,G,G\nB,R,G\nB,B,R",
       "   0  1  2\n0  R  G  G\n1  B  R  G\n2  B  B  R",
       "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",\"R\",\"G\",\"G\"\n\"2\",\"B\",\"R\",\"G\"\n\"3\",\"B\",\"B\",\"R\"",
       "| left | mid | right |\n|---|---|---|\n| R | G | G |\n| B | R | G |\n| B | B | R |",
       "1 R G G\n2 B R G\n3 B B R"});
  expect_all_read_as(kNumbers,
                     {"     [,1] [,2] [,3]\n[1,]    2    1    1\n[2,]    3    2    1\n[3,]    3    3    2",
                      "A,B,C\n2,1,1\n3,2,1\n3,3,2",
                      "ans =\n\n     2     1     1\n     3     2     1\n     3     3     2\n"});
}

TEST(Rows, LoseWhatStandsBeforeEach) {
  expect_all_read_as(
      kLetters,
      {"1. RGG\n2. BRG\n3. BBR", "1) R G G\n2) B R G\n3) B B R", "Row 0: R,G,G\nRow 1: B,R,G\nRow 2: B,B,R",
       "- RGG\n- BRG\n- BBR", "Level 3\n1. RGG\n2. BRG\n3. BBR", "Board:\nRGG/BRG/BBR",
       "> R G G\n> B R G\n> B B R", "• RGG\n• BRG\n• BBR", ">>> print(grid)\nRGG\nBRG\nBBR\n>>>",
       "grid = RGG/BRG/BBR", "grid = \"\"\"\nRGG\nBRG\nBBR\n\"\"\""});
  expect_all_read_as(kNumbers,
                     {"Row 1: [2, 1, 1]\nRow 2: [3, 2, 1]\nRow 3: [3, 3, 2]", "* 211\n* 321\n* 332"});
  EXPECT_EQ(reading("Row 1: blue green blue\nRow 2: green blue blue\nRow 3: blue blue green"),
            "blue green blue/green blue blue/blue blue green");
  EXPECT_THAT(reading("RRG BBY\nGGB YRR\nBYY RGG"), testing::HasSubstr("looks like several cells"));
}

TEST(Rows, TakeAnySeparatorThatTheyRepeat) {
  expect_all_read_as(kLetters, {"R-G-G\nB-R-G\nB-B-R", "R:G:G\nB:R:G\nB:B:R", "R G G | B R G | B B R",
                                "R / G / G\nB / R / G\nB / B / R", "R、G、G\nB、R、G\nB、B、R",
                                "R，G，G；B，R，G；B，B，R"});
  EXPECT_EQ(reading("红绿绿；绿红绿；红红绿"), "红 绿 绿/绿 红 绿/红 红 绿");
  EXPECT_EQ(reading("深红色；浅蓝色；深红色；深红色"), "深红色 浅蓝色 深红色 深红色");
}

TEST(Cells, HoldTogetherInBrackets) {
  expect_all_read_as("rgb(255,0,0) rgb(0,0,255)/rgb(0,0,255) rgb(0,0,255)",
                     {"rgb(255,0,0) rgb(0,0,255)\nrgb(0,0,255) rgb(0,0,255)",
                      "rgb(255, 0, 0),rgb(0, 0, 255)\nrgb(0, 0, 255),rgb(0,0,255)"});
  expect_all_read_as(kLetters, {"R G G\nB [R] G\nB B R", "RGG\nB[R]G\nBBR",
                                "     0  1  2\n  0 [R] G  G\n  1  B  R  G\n  2  B  B  R"});
}

TEST(Cells, AreOneColorInAnyNormalForm) {
  EXPECT_EQ(read_records("é,e\u0301\nx,é").front().board.palette().size(), 2U);
}

TEST(Contests, HaveACaseUnderEachSize) {
  expect_all_read_as("R G G/B R G | R G/G R/R R",
                     {"2 3\nRGG\nBRG\n3 2\nRG\nGR\nRR", "2\n2 3\nRGG\nBRG\n3 2\nRG\nGR\nRR",
                      "2 3\nRGG\nBRG\n3 2\nRG\nGR\nRR\n0 0"});
  EXPECT_EQ(reading("2\n0 1\n1 0\n3\n0 1 2\n1 1 2\n2 2 1\n0\n"), "0 1/1 0 | 0 1 2/1 1 2/2 2 1");
  std::string many = "2000\n";
  for (int i = 0; i < 2000; ++i) many += "2 3\nRGG\nBRG\n";
  EXPECT_EQ(read_records(many).size(), 2000U);
  EXPECT_THAT(reading("3\n2 3\nRGG\nBRG\n3 2\nRG\nGR\nRR"), HasSubstr("count 3"));
}

TEST(Batches, LoseOnlyTheBrokenBoard) {
  EXPECT_THAT(reading("RG\nGR\n\nRGG\nGR\nRRR\n\nBB\nGB"),
              testing::MatchesRegex(R"(R G/G R \| !line 5.* \| B B/G B)"));
  EXPECT_THAT(reading("[[1,2],[2,1]]\n[[1,2],[2,\n[[3,3],[1,3]]"),
              testing::MatchesRegex(R"(1 2/2 1 \| !line 2.* \| 3 3/1 3)"));
}

TEST(OtherText, IsRefusedByItsCause) {
  expect_refused("c a graph\np edge 3 2\ne 1 2\ne 2 3", "DIMACS");
  expect_refused("https://example.org/levels/12", "link");
  expect_refused("Please solve this board for me", "words");
  expect_refused("eyJsZXZlbCI6IDEyLCAiY2VsbHMiOiBbMSwyLDNdfQ", "text");
  expect_refused("1 2 ... 2 1\n2 1 ... 1 1", "left out");
  expect_refused("550e8400-e29b-41d4-a716-446655440000", "text");
  expect_refused("Turn it all into blue\nRGG\nBRG", "setting");
  expect_refused("G,Y,C,Remarks\nY,Y,B,checked\nC,Y,B,checked\nC,B,B,checked", "unlike");
  expect_refused("source,target\n0,1\n1,2", "edges");
  expect_refused("R.G.G\nB.R.G\nB.B.R", "holes");
  expect_refused("\xBA\xEC\xC0\xB6\n\xC0\xB6\xBA\xEC", "gbk");
  expect_refused(",,,\n,,,\n,,,", "screenshot");
  expect_refused("-min=4\n-max=4", "text");
}

TEST(OtherText, MayBeAGraphsEdgesInAnyOrder) {
  for (const char* edges :
       {"0 1\n0 2\n1 3", "1,2\n2,3\n3,1\n3,4", "2 4\n0 1\n1 3\n1 2", "5 4\n2 1\n3 1\n5 3\n3 4",
        "5 2\n1 0\n4 3\n2 1\n6 5\n3 2", "0-1\n0-2\n1-3\n2-3", "[[2,5],[0,1],[3,4],[1,2],[2,3]]"})
    expect_refused(edges, "edges");
  expect_refused("0 -> 1\n0 -> 2\n1 -> 3\n2 -> 3", "line");
}

TEST(OtherFiles, AreRefusedByName) {
  using namespace std::string_view_literals;
  expect_refused("%PDF-1.7\n\0"sv, "PDF");
  expect_refused("II*\0\x08\0\0\0"sv, "TIFF");
  expect_refused("BM6\0\0\0\0\0\0\0006\0\0\0(\0\0\0"sv, "BMP");
  expect_refused(
      "\0\0\0\x18"
      "ftypheic\0\0\0\0"sv,
      "HEIC");
  expect_refused(
      "\0\0\0\x18"
      "ftypmp42\0\0\0\0"sv,
      "video");
  expect_refused("PK\x03\x04\x14\0\0\0"sv, "screenshot");
}

TEST(OtherText, IsReadAsItStandsWithTheOptionThatItsRefusalNames) {
  for (const char* input :
       {"hello world", "cat dog", "a b\na c\nb c\nb d", "RG\nGR\n---\nBB\nGB", "3 3 4\n1 2 3\n4 4 1\n1 2 3",
        "sand water water\nwatr sand water\nwater sand sand", "red yellow\nyelow red\nyellow yellow",
        "0 1\n0 2\n1 2\n2 3\n2 4", "1 2 1 2 2 1 1 2 1 1 2 2 1 2 1 1", "[1,2,1,2,2,1,1,2,1,1,2,2,1,2,1,1]",
        "[[0,1],[0,2],[1,2],[2,3],[2,4]]", R"([["red","yellow"],["yelow","yellow"]])",
        "3 3 4\n1 2 2\n3 1 2\n3 3 1", "RG\nGR\n# another\nBB\nGB"}) {
    try {
      read_records(input);
      ADD_FAILURE() << input;
    } catch (const Refusal& refusal) {
      ASSERT_EQ(refusal.diagnostic().option, "size") << input;
      const Size size = parse_size(refusal.diagnostic().value, "");
      const Board board = read_records(input, {.size = size}).front().board;
      EXPECT_EQ((Size{board.rows(), board.cols()}), size) << input;
    }
  }
}

TEST(OtherText, IsNotCutDownToAScrapOfABoard) {
  for (const char* input :
       {"1 2 -> 3", "R G -> B", "STATEPOS:1:1\nMOVE    :2:M1", "line 2: bad JSON at column 2", "0,-1=R",
        "the quick\nbrown fox", "max_move", "foo bar baz"})
    expect_refused(input, "line");
}

TEST(OtherText, AroundABoardIsSetAside) {
  expect_all_read_as(
      "2 1 1 3/3 2 1 1/3 3 2 1/1 1 2 2",
      {"23 4 3\n2113\n3211\n3321\n1122", "Color game\n2113\n3211\n3321\n1122\nMoves used\n0/12",
       "2113\n3211\n3321\n1122\n\nThat was all"});
  EXPECT_EQ(reading(":red_square::blue_square:\n:blue_square::blue_square:"),
            ":red_square: :blue_square:/:blue_square: :blue_square:");
  EXPECT_EQ(reading(":col1:col2:col3\n1:x:a:x\n2:[b]:c:c\n3:x:x:c"), "x a x/b c c/x x c");
  EXPECT_EQ(reading("# first\nRG\nGR\n# second\nBB\nGB"), "R G/G R | B B/G B");
}

TEST(Settings, AroundTypedRowsAreUsedOrRefused) {
  expect_all_read_as("R G G/B R G -> B",
                     {"Target: B\nRGG\nBRG", "RGG\nBRG\ngoal = b", "# target: B\nRGG\nBRG"});
  EXPECT_EQ(reading("目标颜色黄\n蓝黄蓝蓝蓝\n黄红蓝红黄"), "蓝 黄 蓝 蓝 蓝/黄 红 蓝 红 黄 -> 黄");
  EXPECT_EQ(settings_json(read_records("start: 1,0\nMoves: 5\nRGG\nBRG").front()),
            R"({"origin":[1,0],"limit":5})");
  expect_refused("RGG\nBRG\nMake everything blue", "target");
  EXPECT_EQ(reading("name: pond\ntarget: B\nmoves: 4\ngrid: |\n  RGGR\n  BRGR"), "R G G R/B R G R -> B");
  expect_refused("Start at the top\nRGG\nBRG", "origin");
  EXPECT_EQ(reading("Start at the top\nRGG\nBRG", {.has_origin = true}), "R G G/B R G");
}

TEST(Pages, GiveEachDistinctExampleOnce) {
  EXPECT_EQ(reading("You are given an n x n grid, where grid[r][c] is 0, 1, or 2.\n\nExample 1:\n"
                    "Input: grid = [[1,2,2],[1,1,0],[0,1,0]]\nOutput: 3\nExplanation: It becomes "
                    "[[1,0,1],[0,1,0],[0,1,0]].\n\n"
                    "class Solution:\n    def solve(self, grid: List[List[int]]) -> int:\n        counts = "
                    "[[0] * 3 for _ in range(2)]\n"
                    "        for dr, dc in [(0, 1), (1, 0), (0, -1), (-1, 0)]:\n            pass\n\nInput: "
                    "grid = [[1,2,2],[1,1,0],[0,1,0]]\n"),
            "1 2 2/1 1 0/0 1 0");
  EXPECT_EQ(reading("示例 1：\n\n输入：grid = [[1,2],[1,1]]\n输出：3\n解释：改成 [[1,1],[1,1]]。"),
            "1 2/1 1");
  EXPECT_EQ(read_records("Input: grid = [[1,2],[1,1]]\nOutput: 3").front().clues.stated_answer, "3");
  expect_refused("Example 1:\nInput: grid = [[1,2,2],[1,1]]\nOutput: 3", "row 1");
}

TEST(Calls, UseEveryArgument) {
  EXPECT_EQ(reading("bucketFill(\n  [['R', 'G'], ['G', 'B']],\n  'Z',\n)"), "R G/G B -> Z");
  const Record one_move = read_records(R"(bucketFill([["R", "G"], ["G", "B"]], [0, 1], "B"))").front();
  const std::vector<GivenMove> moves = one_move.settings.moves.value_or(std::vector<GivenMove>());
  ASSERT_EQ(moves.size(), 1U);
  EXPECT_EQ(moves[0].place, (Place{0, 1}));
  EXPECT_EQ(moves[0].color.name, "B");
}

TEST(Records, TakeOtherProgramsKeys) {
  expect_all_read_as(
      "R G/G B -> B",
      {R"({"board": ["RG", "GB"], "targetColor": "B"})", R"({"grid": ["RG", "GB"], "target_color": "B"})",
       R"({"grid": ["RG", "GB"], "board": 7, "target": "B", "targetColor": "R"})"});
}

TEST(TathamIds, MayGiveOneNumberButNoSeed) {
  EXPECT_EQ(reading("2:0112,5"), "0 1/1 2");
  for (const char* seed :
       {"12x12c6m5#hello", "12#123456789012345", "https://example.org/js/flood.html#12x12c6m5%23123"})
    expect_refused(seed, "seed");
}

}  // namespace
}  // namespace minpaint::formats
