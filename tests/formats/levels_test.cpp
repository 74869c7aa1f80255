// Grids wherever they lie in JSON or code, with what is said beside them.
#include "formats/json/writer.hpp"
#include "formats/reading.hpp"

namespace minpaint::formats {
namespace {

std::string settings_in(std::string_view input, const ReadOptions& options = {}) {
  std::string all;
  for (const Record& record : read_records(input, options)) all += settings_json(record);
  return all;
}

TEST(Levels, AreFoundInPacksAndFolders) {
  expect_all_read_as(
      "1 2/2 1 -> 2 | 3 3/3 1 -> 1",
      {R"({"version":1,"levels":[{"board":[[1,2],[2,1]],"targetColor":2},{"Board":[[3,3],[3,1]],"GOAL":1}]})",
       R"([{"folder":"a","sets":[{"levels":[{"tiles":[[1,2],[2,1]],"target_colour":2}]}]},{"folder":"b","sets":[]},
           {"folder":"c","sets":[{"levels":[{"map":{"cells":[3,3,3,1],"width":2},"config":{"target":1}}]}]}])",
       R"({"target":2,"easy":[[1,2],[2,1]],"hard":{"grid":[[3,3],[3,1]],"target":1},"palette":[[255,0,0],[0,0,255]]})",
       R"(export const LEVELS = [
  { id: next(), target: 2, board: [[1, 2], [2, 1]] },
  { id: next(), board: [[3, 3], [3, 1]], target: 1 },
];)",
       R"(levels:
  - target: 2
    grid:
      - [1, 2]
      - [2, 1]
  - grid:
      - [3, 3]
      - [3, 1]
    target: 1
)",
       R"(tests := []Case{
  {grid: [][]int{{1, 2}, {2, 1}}, color: 2, want: 2},
  {grid: [][]int{{3, 3}, {3, 1}}, color: 1, want: 1},
})",
       R"([{"input":[[[1,2],[2,1]]],"win":{"goal":2}},{"board":[[3,3],[3,1]],"finishColor":1}])",
       "[Level(target=2, board=[[1, 2], [2, 1]]),\n Level(board=[[3, 3], [3, 1]], target=1)]",
       R"(cases = [([[1, 2], [2, 1]], 2, 2), ([[3, 3], [3, 1]], 1, 1)]
for g, c, n in cases:
  assert bucket_fill(g, c) == n)"});
}

TEST(Levels, BringTheirNameLimitAndStart) {
  EXPECT_EQ(settings_in(R"({"Title":"reef","moves":4,"board":["RG","GB"],"start":{"x":1,"y":0}})"),
            R"({"name":"reef","origin":[0,1],"limit":4})");
  EXPECT_EQ(settings_in(R"({"maxSteps":3,"dawn":{"grid":["RG"]},"dusk":{"grid":["GR"],"turns":5}})"),
            R"({"name":"dawn","limit":3}{"name":"dusk","limit":5})");
  EXPECT_EQ(
      settings_in(
          "const MAX_MOVES = 9;\nconst TARGET_COLOR = 2;\nlet moves = 0;\nconst grid = [[1, 2], [2, 1]];\n"
          "function click(event) {\n  const target = 1;\n}"),
      R"({"target":2,"limit":9})");
  EXPECT_EQ(settings_in(R"({"colors":["red","blue"],"board":[[0,1]],"goal":"blue"})"), R"({"target":1})");
}

TEST(Levels, TakeTheVariablesOfTheirOwnBlock) {
  expect_all_read_as(
      "1 2/2 1 -> 1 | 3 3/2 1 -> 3",
      {"g = [[1, 2], [2, 1]]\ntarget = 1\ng = [[3, 3], [2, 1]]\ntarget = 3",
       "steps = [[0, 1], [0, -1]]\ntarget = 1\ng = [[1, 2], [2, 1]]\ntarget = 3\ng = [[3, 3], [2, 1]]",
       "def a():\n  g = [[1, 2], [2, 1]]\n  target = 1\ndef b():\n  target = 3\n  g = [[3, 3], [2, 1]]",
       "fn a() { let g = [[1,2],[2,1]]; let target: i32 = 1; }\nfn b() { let target = 3; f([[3,3],[2,1]]) }",
       "a = [[1, 2], [2, 1]]\nb = [[3, 3], [2, 1]]\nbucketFill(a, 1)\nbucketFill(copy(b), 3)"});
  EXPECT_EQ(reading("- Target: 2\n- Grid: [[1, 2], [2, 1]]"), "1 2/2 1 -> 2");
  EXPECT_EQ(reading("RED = 0\ntarget = RED\ngrid = [[RED, TAN]]"), "RED TAN -> RED");
  EXPECT_EQ(reading("RED = 0\ntarget = RED\ngrid = [[0, 1]]"), "0 1 -> 0");
  EXPECT_EQ(reading("target = '.'\ngrid = ['#.#', '##.']"), "# dot #/# # dot -> dot");
  expect_refused("grid = [[1, 2], [2, 1]]\ntarget = 1 + 1", "never run");
}

TEST(Levels, NeverLoseASettingThatCannotBeRead) {
  for (const char* input : {R"({"board":["RG"],"goal":[1,2]})", "grid = [[1, 2], [2, 1]]\ntarget = pick()",
                            "g = [[1, 2], [2, 1]]\nbucketFill(g, chosen)", "solve([[1, 2], [2, 1]], 0, 1)"}) {
    expect_refused(input, "target");
    EXPECT_EQ(settings_in(input, {.has_target = true}), "{}") << input;
  }
  expect_refused(R"({"board":["RG"],"start":"middle"})", "origin");
}

TEST(Levels, MayBeFlatListsWithASizeOrInLines) {
  expect_all_read_as("1 2 2/3 1 1",
                     {R"({"rows":2,"cols":3,"board":[1,2,2,3,1,1]})", R"({"cells":[1,2,2,3,1,1],"Width":3})",
                      R"({"size":{"height":2,"width":3},"grid":"122311"})",
                      R"({"shape":[2,3],"data":[1,2,2,3,1,1]})", "{\"board\": [\n  1, 2, 2,\n  3, 1, 1\n]}",
                      "const cells = [\n  1, 2, 2,\n  3, 1, 1,\n];", "cols = 3\nboard = [1, 2, 2, 3, 1, 1]"});
  EXPECT_EQ(reading(R"({"board":["red","blue","blue","red"],"size":2})"), "red blue/blue red");
  EXPECT_EQ(reading("[1,2,1,2,2,1,1,2,1,1,2,2,1,2,1,1]", sized(2, 8)), "1 2 1 2 2 1 1 2/1 1 2 2 1 2 1 1");
  expect_refused(R"({"grid":[1,2,1,2,2,1,1,2,1,1,2,2,1,2,1,1]})", "size=4x4");
  expect_refused(R"({"rows":3,"cols":3,"board":[1,2,2,3,1,1]})", "size");
  expect_refused("[1, 2, 2, 1,\n 3, 1]", "size");
  std::string wrapped = "[";
  for (int cell = 0; cell < 100; ++cell)
    wrapped += fmt::format("{}{},", cell % 25 == 0 ? "\n" : "", cell % 3);
  expect_refused(wrapped + "]", "size=10x10");
}

TEST(Levels, MayHaveRowsOfSpacedCells) {
  expect_all_read_as("Y B/R B", {R"({"grid":["Y B","R B"]})", R"({"rows":["Y,B","R,B"]})", "['Y B', 'R B']",
                                 R"({"board":"YB/RB"})"});
  EXPECT_EQ(reading(R"({"board":["red blue","blue blue"]})"), "red blue/blue blue");
}

TEST(Levels, AreNotTypesOrTablesOfOtherThings) {
  expect_all_read_as("0 1/1 1",
                     {"let sample: [[Int]] = [[0, 1], [1, 1]]", "let g: [[u8; 2]; 2] = [[0, 1], [1, 1]];",
                      "func f(_ grid: [[Int]]) -> [[Int]] { grid }\nf([[0, 1], [1, 1]])",
                      "levels = [1, 2, 3]\ng = [[0, 1], [1, 1]]\nstart = time.time()",
                      "dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]]\ng = [[0, 1], [1, 1]]",
                      R"({"tags":["easy","flat"],"solution":[[0,0],[1,1]],"cells":[[0,1],[1,1]]})"});
  expect_refused(R"({"name":"pond","tags":["easy","flat"]})", "no grid");
  expect_refused("[[[255, 0, 0], [0, 0, 255]], [[0, 0, 255], [255, 0, 0]]]", "row 0, column 0");
}

TEST(Levels, PartedByACommentStayApart) {
  EXPECT_EQ(reading("# first\n[1, 2]\n[2, 1]\n# second\n[3, 3]\n[3, 1]"), "1 2/2 1 | 3 3/3 1");
}

TEST(Levels, KeepTheirMetaAsJsonWhateverCodeIsInIt) {
  const std::vector<Record> records = read_records("level = {grid: [[1, 2]], meta: [...rest, a = 1]}");
  EXPECT_EQ(read_records(record_json(records.at(0))).at(0).identity.meta, records[0].identity.meta);
}

TEST(TestCases, StateTheirAnswerInManyWays) {
  for (const char* input :
       {"expect(bucketFill([['R', 'G']], 'B')).toBe(2);", "assertEquals(2, bucketFill([['R', 'G']], 'B'));",
        "print(bucket_fill([['R', 'G']], 'B'))  # 2", "`bucketFill([['R', 'G']], 'B')` should return `2`.",
        "/*\n * Input: grid = [[1, 2]]\n * Output: 2\n */\nint main() {}",
        "Input\ngrid =\n[[1,2]]\nOutput\n1\nExpected\n2"})
    EXPECT_EQ(read_records(input).front().clues.stated_answer, "2") << input;
}

TEST(TestCases, BringTheirTargetAndAnswer) {
  const std::vector<Record> cases = read_records(
      R"(cases = [("two colors", [["R", "G"], ["G", "R"]], "Y", 3), ("one", [["R", "R"], ["R", "R"]], "R", 0)])");
  ASSERT_EQ(cases.size(), 2U);
  EXPECT_EQ(settings_json(cases[0]), R"({"name":"two colors","target":"Y"})");
  EXPECT_EQ(cases[1].clues.stated_answer, "0");
}

}  // namespace
}  // namespace minpaint::formats
