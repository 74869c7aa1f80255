#include "formats/reading.hpp"

namespace minpaint::formats {
namespace {

TEST(PastedCode, TakesArraysOfEveryLanguage) {
  expect_all_read_as(
      "1 2/3 1", {"[[1,2],[3,1]]",
                  "const grid = [\n  [1, 2], // top [x]\n  /* it's low */ [3, 1],\n];",
                  "grid: List[List[int]] = [[1, 2],  # top\n  [3, 1]]",
                  "np.array([[1., 2.], [3., 1.]], dtype=np.int8)",
                  "[[1 2]\n [3 1]]",
                  "[array([1, 2]), array([3, 1], dtype=int8)]",
                  "[[np.int64(1), np.int64(2)], [3, 1]]",
                  "g = ((1, 2), (3, 1))",
                  "[(1, 2), (3, 1)]",
                  "(1, 2)\n(3, 1)",
                  "[1, 2]\n[3, 1]\n",
                  "{1, 2},\n{3, 1},",
                  "int grid[2][2] = {{1, 2}, {3, 1}};",
                  "#include <vector>\nint main() {\n  std::vector<std::vector<int>> g{{1, 2}, {3, 1}};\n}",
                  "int[][] g = new int[][] {new int[] {1, 2}, new int[] {3, 1}};",
                  "List.of(List.of(1, 2), List.of(3, 1))",
                  "let g = vec![vec![1, 2], vec![3, 1]];",
                  "g := [][]int{{1, 2}, {3, 1}}",
                  "Here's my grid: [[1, 2], [3, 1]]",
                  "Example 1:\nInput: grid = [[1,2],[3,1]]\nOutput: [[1,1],[2,3]]\nExplanation: (0, 1]",
                  "{grid: [[1, 2], [3, 1]]}"});
}

TEST(PastedCode, TakesAnyQuotesAndHoles) {
  expect_all_read_as("R G/. R",
                     {"[['R', \"G\"], [None, `R`]]", "[[“R”, “G”], [null, ‘R’]]", "[[R, G], [., R]]",
                      "['RG', '.R']", R"({"RG", ".R"})", "[[u'R', '\\u0047'], ['.', 'R']]",
                      "[list('RG'), list('.R')]", "[['R' 'G']\n ['.' 'R']]"});
  EXPECT_EQ(reading("[[#f00, #00ff00]]"), "#f00 #00ff00");
  EXPECT_EQ(reading("[['R', 'r', 'it\\'s']]"), "R r it's");
}

TEST(PastedCode, BringsItsTarget) {
  expect_all_read_as(
      "R G -> B",
      {"bucketFill([['R', 'G']], 'B')", "bucket_fill(['RG'], \"B\") should return 2.",
       "assert.equal(bucketFill([['R', 'G']], 'B'), 2);",
       "const g = [['R', 'G']];\nconsole.log(bucketFill(g, 'B'));",
       "const g: string[][] = [['R', 'G']];\nbucketFill(g, 'B');", "target = 'B'\ngrid = [['R', 'G']]",
       "grid = [['R', 'G']], target = 'B'", "[['R', 'G']], 'B'", "{'grid': ['RG'], 'target': 'B'}"});
  EXPECT_EQ(reading("bucketFill([[1, 2]], 3)"), "1 2 -> 3");
  EXPECT_EQ(reading("assert.equal(solve([[1, 2]]), 3)"), "1 2");
  expect_refused("a = [[1]]\nbucketFill(b, 'R')", "\"b\"");
  expect_refused("bucketFill([[1, 2]], '')", "the target is empty");
  expect_refused("grid = [[1, 2]], target = '.'", "is a hole");
}

TEST(PastedCode, BringsItsShift) {
  for (const char* input : {"Input: grid = [[1,2]], k = 3", "[[1,2]]\n3", "shiftGrid([[1,2]], 3)"})
    EXPECT_EQ(read_records(input).front().settings.k, 3) << input;
}

TEST(PastedCode, MayHoldSeveralBoards) {
  EXPECT_EQ(reading("bucketFill([['R']], 'G')\nbucketFill([['B']], 'Y')"), "R -> G | B -> Y");
  EXPECT_EQ(reading("a = [[1]]\nb = [[2]]\nbucketFill(a, 3)\nbucketFill(b, 4)\nbucketFill(a, 5)"),
            "1 -> 3 | 2 -> 4 | 1 -> 5");
  EXPECT_EQ(reading("[[1]]\n[[2,3],[4]]\n[[5]]\n"), "1 | !line 2: row 1 has 1 cell, but row 0 has 2 | 5");
  EXPECT_EQ(reading("Input: grid = [[1]]\nOutput: 0\n\nInput: grid = [[2]]\nOutput: 0"), "1 | 2");
  EXPECT_EQ(reading("[{'grid': ['R']}, {'grid': ['G']}]"), "R | G");
}

TEST(PastedCode, IsRefusedWhereItWouldHaveToBeRun) {
  expect_refused("[[0] * 3, [1] * 3]", "every cell");
  expect_refused("[[0, 1]] * 3", "every cell");
  expect_refused("[[0 for x in y]]", "every cell");
  expect_refused("[[rgb(1, 2, 3)]]", "every cell");
  expect_refused("[[0 1 ... 1 0]\n [0 1 ... 1 0]]", "left out");
  expect_refused("grid = [row1, row2]", "names");
}

TEST(PastedCode, IsRefusedWhenBroken) {
  expect_refused("[[1, 2],\n [3", "line 2: the input is cut short");
  expect_refused("[1, 2], [3, 4]]", "not opened");
  expect_refused("[['R, 'G']]", "not closed");
  expect_refused("[[dark red, blue]]", "quotes");
  expect_refused("[[1,,2]]", "unexpected \",\"");
  expect_refused("[[[1, 2]]]", "row 0, column 0");
  EXPECT_THAT(notes_on("[A]\nRG\nGR"), testing::HasSubstr("\"[A]\" was taken as a title"));
  expect_refused("a: [1, 2]\nb: [3, 4]", "second list");
  expect_refused("[]", "empty");
  expect_refused("[[]]", "empty");
  expect_refused(std::string(100000, '['), "nested");
}

}  // namespace
}  // namespace minpaint::formats
