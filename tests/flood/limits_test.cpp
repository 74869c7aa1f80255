// A solve that a limit ends still gives working moves and an honest bound.
#include <gtest/gtest.h>

#include <array>
#include <thread>

#include "board/random_boards.hpp"
#include "flood/solve.hpp"
#include "minpaint/replay.hpp"

namespace minpaint {
namespace {

using namespace test_boards;

constexpr std::array<Origin, 3> kRules{AnyRegion{}, BestOrigin{}, Place{}};

Board random_board(int side, int colors = 6) {
  Random random(side);
  return Board::from_rows(random_rows(random, side, side, colors));
}

void expect_stopped(const Board& board, const Origin& origin, const Limits& limits, Stop reason) {
  const FloodResult result = flood(board, {.origin = origin}, limits);
  EXPECT_EQ(result.status, Status::feasible);
  EXPECT_EQ(result.stopped, reason);
  EXPECT_GE(result.lower_bound, 5);
  EXPECT_LT(result.lower_bound, result.count());
  EXPECT_TRUE(replay(board, result.moves, {.origin = origin}).solved);
  EXPECT_TRUE(limits.memory_bytes == 0 || result.memory_bytes <= limits.memory_bytes);
}

TEST(FloodLimits, TimeEndsASolveWithAnAnswer) {
  for (const Origin& origin : kRules) {
    expect_stopped(random_board(60), origin, {.seconds = 0.1}, Stop::time);
    expect_stopped(random_board(250), origin, {.seconds = 0.001}, Stop::time);
  }
}

TEST(FloodLimits, MemoryEndsASolveWithAnAnswer) {
  for (const Origin& origin : kRules)
    expect_stopped(random_board(30), origin, {.seconds = 0, .memory_bytes = 1 << 20}, Stop::memory);
}

TEST(FloodLimits, ABoardTooLargeToSearchDoesNotBlameMemory) {
  for (const Origin& origin : kRules) {
    const FloodResult result =
        search::solve(random_board(230), {.origin = origin}, {.seconds = 0}, {.beam = false});
    EXPECT_EQ(result.status, Status::feasible);
    EXPECT_EQ(result.stopped, Stop::size);
  }
}

TEST(FloodLimits, BeamsShortenTheAnswerForABoardTooLargeToSearch) {
  const Board board = random_board(230);
  for (const Origin& origin : kRules) {
    const FloodOptions options{.target = 'a', .origin = origin};
    const int greedy = search::solve(board, options, {.seconds = 0}, {.beam = false}).count();
    const int wanted = greedy - greedy / 8;
    const FloodResult result = flood(board, {'a', origin, wanted}, {.seconds = 0, .threads = 2});
    EXPECT_EQ(result.status, Status::feasible);
    EXPECT_LE(result.count(), wanted);
    EXPECT_TRUE(replay(board, result.moves, options).solved);
  }
}

TEST(FloodLimits, AnInterruptEndsTheSetUpOfAHugeBoard) {
  const std::atomic<bool> interrupt = true;
  const Board board = random_board(700);
  for (const FloodOptions& options : {FloodOptions{}, FloodOptions{.target = 'a', .only_target = true}}) {
    const FloodResult result = flood(board, options, {.interrupt = &interrupt});
    EXPECT_EQ(result.status, Status::unknown);
    EXPECT_EQ(result.stopped, Stop::interrupt);
  }
}

TEST(FloodLimits, TooLittleMemoryForTheBoardGivesNoAnswer) {
  const FloodResult result = flood(random_board(30), {}, {.memory_bytes = 1000});
  EXPECT_EQ(result.status, Status::unknown);
  EXPECT_EQ(result.stopped, Stop::memory);
  EXPECT_TRUE(result.moves.empty());
}

// The chain search has a set for each color, which here would take megabytes.
TEST(FloodLimits, TheSetsOfManyColorsAreCounted) {
  Random random(1);
  std::vector<std::vector<Color>> grid(80);
  for (std::vector<Color>& row : grid) {
    while (row.size() < grid.size()) row.emplace_back(random.below(4000));
  }
  const Board board = Board::from_grid(grid);
  const FloodResult result =
      search::solve(board, {.origin = Place{}}, {.seconds = 0, .memory_bytes = 4 << 20}, {.beam = false});
  EXPECT_EQ(result.stopped, Stop::memory);
  EXPECT_EQ(result.states, 0);
}

// Each limit fails another allocation.
TEST(FloodLimits, NoMemoryLimitMakesABoundWrong) {
  const Board board = random_board(9, 5);
  for (const Origin& origin : kRules) {
    const int optimum = flood(board, {.origin = origin}, {.seconds = 0}).count();
    for (std::size_t bytes = 10'000; bytes < 2'000'000; bytes += bytes / 4) {
      const FloodResult result = flood(board, {.origin = origin}, {.seconds = 0, .memory_bytes = bytes});
      EXPECT_LE(result.lower_bound, optimum) << bytes;
      EXPECT_GE(result.count(), optimum) << bytes;
      EXPECT_LE(result.memory_bytes, bytes);
    }
  }
}

TEST(FloodLimits, MaxMovesStopsAtTheFirstAnswerWithinIt) {
  const FloodResult result = flood(random_board(30), {.max_moves = 100}, {.seconds = 0});
  EXPECT_EQ(result.status, Status::feasible);
  EXPECT_EQ(result.stopped, Stop::max_moves);
  EXPECT_LE(result.count(), 100);
}

TEST(FloodLimits, AnInterruptBeforeAnAnswerWithinMaxMovesLeavesItUnknown) {
  const std::atomic<bool> interrupt = true;
  const FloodResult result = flood(random_board(30), {.max_moves = 28}, {.interrupt = &interrupt});
  EXPECT_EQ(result.status, Status::unknown);
  EXPECT_EQ(result.stopped, Stop::interrupt);
  EXPECT_TRUE(result.moves.empty());
}

TEST(FloodThreads, ProgressNarrowsTheGapUntilAnInterrupt) {
  const Board board = random_board(60);
  for (const Origin& origin : kRules) {
    std::atomic<bool> interrupt = false;
    std::vector<Progress> reports;
    const auto watch = [&, caller = std::this_thread::get_id()](const Progress& progress) {
      EXPECT_EQ(std::this_thread::get_id(), caller);
      EXPECT_EQ(progress.moves != nullptr, reports.empty() || progress.count < reports.back().count);
      EXPECT_TRUE(reports.empty() || progress.lower_bound >= reports.back().lower_bound);
      EXPECT_TRUE(progress.moves == nullptr || replay(board, *progress.moves, {.origin = origin}).solved);
      reports.push_back(progress);
      interrupt = reports.size() >= 3;
    };
    expect_stopped(board, origin, {.seconds = 0, .threads = 3, .interrupt = &interrupt, .on_progress = watch},
                   Stop::interrupt);
  }
}

TEST(FloodThreads, ShareOneMemoryLimit) {
  for (const Origin& origin : kRules) {
    expect_stopped(random_board(24), origin, {.seconds = 0, .memory_bytes = 1 << 20, .threads = 3},
                   Stop::memory);
  }
}

}  // namespace
}  // namespace minpaint
