#include "minpaint/stencil.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "board/random_boards.hpp"
#include "board/refusal.hpp"
#include "stencil/check.hpp"
#include "stencil/oracle.hpp"

namespace minpaint {
namespace {

using namespace test_boards;
using namespace stencil_oracle;

TEST(LetterY, SolvesTheExamplesOfTheOriginalProblem) {
  EXPECT_EQ(minimum_operations_to_write_y({{1, 2, 2}, {1, 1, 0}, {0, 1, 0}}), 3);
  EXPECT_EQ(minimum_operations_to_write_y(
                {{0, 1, 0, 1, 0}, {2, 1, 0, 1, 2}, {2, 2, 2, 0, 1}, {2, 2, 2, 2, 2}, {2, 1, 2, 2, 2}}),
            12);
}

int edits_to_write_y(const Table& grid, int letter, int rest) {
  const int side = static_cast<int>(grid.size());
  int edits = 0;
  for (int r = 0; r < side; ++r) {
    for (int c = 0; c < side; ++c)
      edits += grid[r][c] == (zone_of(Shape::y, side, {r, c}) == 0 ? letter : rest) ? 0 : 1;
  }
  return edits;
}

TEST(LetterY, AgreesWithOnePassForEachOfTheSixPairs) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const int side = 1 + 2 * random.below(12);
    Table grid(side, std::vector<int>(side));
    for (auto& row : grid) std::ranges::generate(row, [&] { return random.below(1 + round % 3); });
    int fewest = std::numeric_limits<int>::max();
    for (const auto& [letter, rest] : {std::pair{0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}})
      fewest = std::min(fewest, edits_to_write_y(grid, letter, rest));
    ASSERT_EQ(minimum_operations_to_write_y(grid), fewest) << round;
  }
}

TEST(LetterY, ReportsItsZonesAndTheCostOfEachPair) {
  const Table grid{{1, 2, 2}, {1, 1, 0}, {0, 1, 0}};
  const StencilResult result = stencil(Board::from_rows({"122", "110", "010"}));
  ASSERT_EQ(result.pair_costs.size(), 6U);
  for (const auto& [letter, rest, count] : result.pair_costs)
    EXPECT_EQ(count, edits_to_write_y(grid, std::stoi(letter.name), std::stoi(rest.name)));
  EXPECT_THAT(result.zones, testing::ElementsAre(testing::FieldsAre("the Y", 4, Color(1), 1),
                                                 testing::FieldsAre("the rest", 5, Color(0), 2)));
  EXPECT_EQ(result.edits, (std::vector<Move>{{{0, 1}, 0}, {{0, 2}, 1}, {{1, 0}, 0}}));
}

// Zones are the letters of `mask`, and the palette, if not empty, has a character a color.
struct Puzzle {
  Rows grid;
  Rows mask;
  std::string palette;
  Differ differ = Differ::all;
  Tiling tiling = Tiling::square;

  Board board() const { return Board::from_rows(grid, tiling); }
  StencilOptions options() const {
    StencilOptions options{.mask = Mask::from_rows(mask), .differ = differ};
    if (!palette.empty()) options.palette.emplace(palette.begin(), palette.end());
    return options;
  }
  StencilResult solve(const Limits& limits = {}) const { return stencil(board(), options(), limits); }
};

Puzzle random_puzzle(Random& random, int rows, int cols) {
  const int colors = 1 + random.below(3);
  const int hole_percent = 20 * random.below(3);
  Puzzle puzzle{.grid = random_rows(random, rows, cols, colors, hole_percent)};
  puzzle.mask = random_rows(random, rows, cols, 1 + random.below(4), 15);
  const int first_color = random.below(2);
  puzzle.palette = std::string("abcdef").substr(first_color, random.below(6));
  puzzle.differ = random.below(3) == 0 ? Differ::all : Differ::touching;
  puzzle.tiling = random_tiling(random);
  return puzzle;
}

// -1 if there is no solution.
int fewest_edits(const Puzzle& puzzle) {
  const std::vector<Place> cells = cells_in(puzzle.grid);
  std::string zones;
  const auto zone_at = [&](Place place) { return zones.find(puzzle.mask[place.row][place.col]); };
  for (const Place place : cells) {
    if (zone_at(place) == std::string::npos) zones += puzzle.mask[place.row][place.col];
  }
  const std::string colors = puzzle.palette.empty() ? "abcde" : puzzle.palette;
  Table worth(zones.size(), std::vector<int>(colors.size()));
  Table apart(zones.size(), std::vector<int>(zones.size(), puzzle.differ == Differ::all ? 1 : 0));
  for (const Place a : cells) {
    const std::size_t color = colors.find(puzzle.grid[a.row][a.col]);
    if (color != std::string::npos) ++worth[zone_at(a)][color];
    for (const Place b : cells) apart[zone_at(a)][zone_at(b)] |= touch(a, b, puzzle.tiling) ? 1 : 0;
  }
  const int kept = best_worth(worth, apart);
  return kept < 0 ? -1 : static_cast<int>(cells.size()) - kept;
}

bool edits_solve(const Puzzle& puzzle, const std::vector<Move>& edits) {
  Rows grid = puzzle.grid;
  for (const auto& [place, color] : edits) grid[place.row][place.col] = color.name[0];
  const std::vector<Place> cells = cells_in(puzzle.grid);
  bool solved = cells_in(grid) == cells;
  for (const Place a : cells) {
    solved =
        solved && (puzzle.palette.empty() || puzzle.palette.find(grid[a.row][a.col]) != std::string::npos);
    for (const Place b : cells) {
      const bool same_zone = puzzle.mask[a.row][a.col] == puzzle.mask[b.row][b.col];
      const bool bound = same_zone || puzzle.differ == Differ::all || touch(a, b, puzzle.tiling);
      solved = solved && (!bound || same_zone == (grid[a.row][a.col] == grid[b.row][b.col]));
    }
  }
  return solved;
}

void expect_oracles_answer(const Puzzle& puzzle, const StencilResult& result) {
  const int fewest = fewest_edits(puzzle);
  ASSERT_EQ(result.status, fewest < 0 ? Status::infeasible : Status::optimal);
  ASSERT_EQ(result.count, std::max(fewest, 0));
  ASSERT_EQ(result.lower_bound, result.count);
  ASSERT_EQ(std::ssize(result.edits), result.count);
  ASSERT_EQ(edits_solve(puzzle, result.edits), fewest >= 0);
}

TEST(Stencil, AgreesWithExhaustiveSearchOnMasks) {
  Random random(2);
  std::set<StencilProof> proofs;
  for (int round = 0; round < 2000; ++round) {
    const Puzzle puzzle = random_puzzle(random, 1 + round % 4, 1 + round % 5);
    const StencilResult result = puzzle.solve();
    ASSERT_NO_FATAL_FAILURE(expect_oracles_answer(puzzle, result)) << round;
    proofs.insert(result.proof);
  }
  EXPECT_EQ(proofs.size(), 5U);
}

TEST(Stencil, AgreesWithExhaustiveSearchOnShapes) {
  Random random(3);
  for (int round = 0; round < 600; ++round) {
    const auto shape = static_cast<Shape>(round % 5);
    const int rows = shape == Shape::y ? 1 + 2 * random.below(3) : 1 + random.below(5);
    Puzzle puzzle = random_puzzle(random, rows, shape <= Shape::x ? rows : 1 + random.below(5));
    for (const Place place : cells_in(puzzle.grid))
      puzzle.mask[place.row][place.col] = static_cast<char>('A' + zone_of(shape, rows, place));
    StencilOptions options = puzzle.options();
    options.mask.reset();
    options.shape = shape;
    ASSERT_NO_FATAL_FAILURE(expect_oracles_answer(puzzle, stencil(puzzle.board(), options))) << round;
  }
}

TEST(Stencil, KeepsItsCountWhenTransposedMirroredOrRenamed) {
  Random random(4);
  for (int round = 0; round < 100; ++round) {
    Puzzle puzzle{random_rows(random, 5, 7, 4, 10), random_rows(random, 5, 7, 16), "",
                  static_cast<Differ>(round % 2)};
    const int count = puzzle.solve().count;
    puzzle.grid = transposed(puzzle.grid);
    puzzle.mask = transposed(puzzle.mask);
    ASSERT_EQ(puzzle.solve().count, count);
    std::ranges::reverse(puzzle.grid);
    std::ranges::reverse(puzzle.mask);
    ASSERT_EQ(puzzle.solve().count, count);
    for (std::string& row : puzzle.grid) std::ranges::replace(row, 'a', 'Z');
    ASSERT_EQ(puzzle.solve().count, count);
    puzzle.differ = Differ::touching;
    ASSERT_LE(puzzle.solve().count, count);
  }
}

TEST(Stencil, CountsWithoutListingEdits) {
  const Board board = Board::from_rows({"122", "110", "010"});
  const StencilResult result = stencil(board, {.count_only = true});
  EXPECT_EQ(result.status, Status::optimal);
  EXPECT_EQ(result.count, 3);
  EXPECT_TRUE(result.edits.empty());
}

// One value is the commonest in every row. The row with most of it keeps it, and the others keep one cell.
TEST(Stencil, AssignsHundredsOfZonesAmongAHundredThousandValues) {
  constexpr int kSide = 330;
  std::vector<std::vector<Color>> grid(kSide);
  for (int row = 0; row < kSide; ++row) {
    for (int col = 0; col < kSide; ++col) grid[row].emplace_back(col < 2 + row / 30 ? 0 : row * kSide + col);
  }
  const Board board = Board::from_grid(grid);
  ASSERT_GT(board.palette().size(), 100'000U);
  const StencilResult result = stencil(board, {.shape = Shape::rows});
  EXPECT_EQ(result.status, Status::optimal);
  EXPECT_EQ(result.count, kSide * kSide - (2 + (kSide - 1) / 30) - (kSide - 1));
}

Color spare_beside(const Color& color) {
  return stencil(Board::from_grid({{color, color}, {color, color}}), {.shape = Shape::rows})
      .edits.at(0)
      .color;
}

TEST(Stencil, TakesUnusedColorsOfTheBoardsKind) {
  for (const auto& [color, spare] : {std::pair<Color, Color>{0, 1},
                                     {7, 0},
                                     {"0", "1"},
                                     {{"0.0", true}, 1},
                                     {"A", "B"},
                                     {"x", "a"},
                                     {"Red", "green"},
                                     {"#FFF", "#000000"}}) {
    EXPECT_EQ(spare_beside(color).name, spare.name);
    EXPECT_EQ(spare_beside(color).is_number, spare.is_number);
  }
  EXPECT_EQ(stencil(Board::from_rows({std::string(40, 'A')}), {.shape = Shape::columns}).count, 39);
}

TEST(Stencil, TreatsTheHolesOfAMaskAsAZone) {
  const Board drawn = Board::from_rows({".a", "b."});
  EXPECT_THAT(Mask::from_board(drawn).names(), testing::ElementsAre(".", "a", "b"));
  EXPECT_EQ(stencil(Board::from_rows({"11", "11"}), {.mask = Mask::from_board(drawn)}).count, 2);
  EXPECT_EQ(stencil(Board::from_rows({"12"}), {.mask = Mask::from_rows({".."})}).count, 1);
}

TEST(Stencil, NamesTheCauseOfARefusal) {
  const Board board = Board::from_rows({"ab", "ba"});
  EXPECT_REFUSED(stencil(board), "odd side, but the board is 2x2");
  EXPECT_REFUSED(stencil(Board::from_rows({"abc"}), {.shape = Shape::x}), "square");
  EXPECT_REFUSED(stencil(board, {.mask = Mask::from_rows({"ab"})}), "mask's size is 1x2");
  EXPECT_REFUSED(stencil(board, {.shape = Shape::x, .palette = std::vector<Color>()}), "palette is empty");
  EXPECT_REFUSED(stencil(board, {.shape = Shape::x, .palette = std::vector<Color>{"."}}), "hole");
  EXPECT_REFUSED(stencil(board, {.shape = Shape::x}, {.seconds = -1}), "time limit");
  EXPECT_REFUSED(stencil(Board::from_graph({"a"}, {})), "graph");
  EXPECT_REFUSED(Mask::from_rows({"ab", "a"}), "row 1 of the mask");
  EXPECT_REFUSED(Mask::from_rows({}), "mask is empty");
  EXPECT_REFUSED(minimum_operations_to_write_y({}), "empty");
  EXPECT_REFUSED(minimum_operations_to_write_y({{0, 1, 2}, {0, 1}, {0, 1, 2}}), "row 1");
}

// Scattered zones touch many others, which puts a proof far out of reach.
Puzzle hard_puzzle(const std::string& palette) {
  Random random(5);
  Puzzle puzzle{random_rows(random, 24, 24, 8), random_rows(random, 24, 24, 1), palette, Differ::touching};
  for (std::string& row : puzzle.mask)
    std::ranges::generate(row, [&] { return static_cast<char>(1 + random.below(120)); });
  return puzzle;
}

TEST(Stencil, ReturnsItsBestSoFarAtALimit) {
  const Puzzle puzzle = hard_puzzle("");
  const std::atomic<bool> interrupt = true;
  for (const auto& [limits, stop] : {std::pair{Limits{.seconds = 1e-9}, Stop::time},
                                     {{.memory_bytes = 1}, Stop::memory},
                                     {{.interrupt = &interrupt}, Stop::interrupt}}) {
    const StencilResult result = puzzle.solve(limits);
    EXPECT_EQ(result.status, Status::feasible);
    EXPECT_EQ(result.stopped, stop);
    EXPECT_LT(result.lower_bound, result.count);
    EXPECT_TRUE(edits_solve(puzzle, result.edits));
  }
}

TEST(Stencil, IsUnknownIfALimitComesBeforeAnyColoring) {
  const StencilResult result = hard_puzzle("abcdef").solve({.memory_bytes = 1});
  EXPECT_EQ(result.status, Status::unknown);
  EXPECT_GT(result.lower_bound, 0);
  EXPECT_TRUE(result.edits.empty() && result.zones.empty());
}

TEST(Stencil, ReportsProgressThatBracketsItsAnswer) {
  std::atomic<bool> interrupt = false;
  Progress last;
  const auto stop_at_first_report = [&](const Progress& progress) {
    last = progress;
    interrupt = true;
  };
  const StencilResult result =
      hard_puzzle("").solve({.interrupt = &interrupt, .on_progress = stop_at_first_report});
  EXPECT_EQ(result.stopped, Stop::interrupt);
  EXPECT_GT(last.lower_bound, 0);
  EXPECT_LE(last.lower_bound, result.lower_bound);
  EXPECT_GE(last.count, result.count);
}

TEST(StencilCheck, AcceptsJustTheEditsThatSolveThePuzzle) {
  Random random(6);
  int accepted = 0;
  for (int round = 0; round < 2000; ++round) {
    const Puzzle puzzle = random_puzzle(random, 2, 2);
    std::vector<Move> edits;
    for (const Place place : cells_in(puzzle.grid)) {
      const char color = static_cast<char>('a' + random.below(3));
      if (color != puzzle.grid[place.row][place.col]) edits.push_back({place, color});
    }
    ASSERT_EQ(stencils::edits_meet_stencil(puzzle.board(), puzzle.options(), edits),
              edits_solve(puzzle, edits))
        << round;
    accepted += edits_solve(puzzle, edits) ? 1 : 0;
  }
  EXPECT_GT(accepted, 100);
  EXPECT_LT(accepted, 1900);
}

TEST(StencilCheck, RejectsAnEditThatIsIdleOrOnNoCell) {
  const Board board = Board::from_rows({"a."});
  for (const Move& edit : {Move{{0, 0}, "a"}, {{0, 1}, "a"}, {{1, 0}, "a"}})
    EXPECT_FALSE(stencils::edits_meet_stencil(board, {.shape = Shape::rows}, {edit}));
}

}  // namespace
}  // namespace minpaint
