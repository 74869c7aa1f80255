#include "minpaint/generate.hpp"

#include <set>

#include "board/random_boards.hpp"
#include "board/refusal.hpp"

namespace minpaint {
namespace {

using namespace test_boards;

Board board_from(const GenerateOptions& options) {
  const GenerateResult result = generate(options);
  if (!result.board) throw std::runtime_error("no board was found");
  return *result.board;
}

std::set<char> colors_on(const Board& board) {
  std::set<char> colors;
  for (const std::string& row : rows_of(board)) colors.insert(row.begin(), row.end());
  return colors;
}

// Users save seeds, so these boards must never change.
TEST(Generate, GivesTheSameBoardForASeedEverywhere) {
  EXPECT_EQ(rows_of(board_from({.rows = 3, .cols = 8, .seed = 1})),
            (Rows{"23312121", "12102320", "30000020"}));
  EXPECT_EQ(rows_of(board_from({.rows = 4, .cols = 8, .seed = 1, .index = 2, .par = 4})),
            (Rows{"00031000", "00210202", "03110002", "11111122"}));
}

TEST(Generate, GivesAnotherBoardForEachSeedAndIndex) {
  std::set<Rows> boards;
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    for (std::uint64_t index = 0; index < 10; ++index)
      boards.insert(rows_of(board_from({.seed = seed, .index = index})));
  }
  EXPECT_EQ(boards.size(), 100U);
}

TEST(Generate, UsesEveryColorThatFits) {
  for (int colors = 1; colors <= 9; ++colors) {
    const Board board = board_from({.rows = 2, .cols = 3, .tiling = Tiling::triangle, .colors = colors});
    EXPECT_EQ(std::ssize(colors_on(board)), std::min(colors, 6));
    EXPECT_EQ(board.tiling(), Tiling::triangle);
  }
}

TEST(Generate, MeetsEachParUnderEachRule) {
  Random random(1);
  for (const Origin& origin : {Origin(), Origin(BestOrigin{}), Origin(Place{0, 0})}) {
    for (const std::optional<Color>& target : {std::optional<Color>(), {3}, {"absent"}}) {
      for (int par = target == Color("absent") ? 1 : 0; par <= 6; ++par) {
        const Board board = board_from({.rows = 6,
                                        .cols = 7,
                                        .tiling = random_tiling(random),
                                        .par = par,
                                        .target = target,
                                        .origin = origin});
        const FloodResult solved = flood(board, {target, origin});
        ASSERT_EQ(solved.status, Status::optimal);
        ASSERT_EQ(solved.count(), par);
        ASSERT_EQ(std::ssize(colors_on(board)), std::min(4, target == Color("absent") ? par : par + 1));
      }
    }
  }
}

TEST(Generate, ReachesParsFarBelowAndAboveThoseOfNoise) {
  EXPECT_EQ(flood(board_from({.rows = 40, .cols = 40, .colors = 5, .par = 5})).count(), 5);
  const Board strip = board_from({.rows = 1, .cols = 30, .colors = 2, .par = 29, .origin = Place{0, 0}});
  EXPECT_EQ(flood(strip, {.origin = Place{0, 0}}).count(), 29);
}

TEST(Generate, SaysWhyItFoundNoBoard) {
  const GenerateOptions beyond_any_board{.rows = 3, .cols = 3, .colors = 2, .par = 7};
  const GenerateResult timed_out = generate(beyond_any_board, {.seconds = 0.01});
  EXPECT_FALSE(timed_out.board);
  EXPECT_EQ(timed_out.stopped, Stop::time);
  const std::atomic<bool> interrupt = true;
  EXPECT_EQ(generate(beyond_any_board, {.interrupt = &interrupt}).stopped, Stop::interrupt);
}

TEST(Generate, AHugeBoardKeepsToTheLimits) {
  const std::atomic<bool> interrupt = true;
  for (GenerateOptions options :
       {GenerateOptions{}, GenerateOptions{.par = 3}, GenerateOptions{.symmetry = Symmetry::rotate}}) {
    options.rows = options.cols = 40'000;
    EXPECT_EQ(generate(options, {.memory_bytes = 16 << 20}).stopped, Stop::memory);
    options.rows = options.cols = 600;
    const GenerateResult interrupted = generate(options, {.interrupt = &interrupt});
    EXPECT_EQ(interrupted.stopped, Stop::interrupt);
    EXPECT_EQ(interrupted.boards_tried, 0);
  }
}

TEST(Generate, NamesTheCauseOfARefusal) {
  EXPECT_REFUSED(generate({.rows = 0}), "at least 1x1");
  EXPECT_REFUSED(generate({.rows = 100'000, .cols = 100'000}), "too many cells");
  EXPECT_REFUSED(generate({.colors = 0}), "colors");
  EXPECT_REFUSED(generate({.tiling = Tiling::graph}), "graphs");
  EXPECT_REFUSED(generate({.origin = Place{10, 0}}), "off the board");
  EXPECT_REFUSED(generate({.par = -1}), "at least 0");
  EXPECT_REFUSED(generate({.par = 0, .target = "R"}), "at least 1");
  EXPECT_REFUSED(generate({.colors = 1, .par = 1}), "at most 0");
  EXPECT_REFUSED(generate({.rows = 2, .cols = 2, .par = 4}), "at most 3");
  EXPECT_REFUSED(generate({.par = 3}, {.seconds = -1}), "time limit");
}

}  // namespace
}  // namespace minpaint
