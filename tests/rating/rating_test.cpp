#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

#include "minpaint/minpaint.hpp"
#include "rating/every_game.hpp"
#include "rating/game_variants.hpp"

namespace minpaint {
namespace {

using namespace test_boards;

struct Level {
  explicit Level(int seed) : random(seed) {
    const int rows = 1 + random.below(3);
    grid = random_rows(random, rows, rows == 3 ? 3 : 8 / rows - random.below(2), 2 + random.below(3),
                       random.below(3) * 10);
    tiling = random_tiling(random);
    if (random.below(2) == 0) rule.target = static_cast<char>('a' + random.below(4));
    const int kind = random.below(8);
    if (kind == 0) rule.origin = Place{};
    if (kind == 1) rule.origin = BestOrigin{};
    rule.only_target = kind == 2 && rule.target;
  }

  Board board() const { return Board::from_rows(grid, tiling); }

  Random random;
  Rows grid;
  Tiling tiling;
  FloodOptions rule;
};

Board noise(int side, int colors) {
  Random random(1);
  return Board::from_rows(random_rows(random, side, side, colors));
}

// One origin leaves few games, so these can be larger.
Level level_with_an_origin(int seed) {
  Level level(seed);
  level.grid = random_rows(level.random, 3 + seed % 2, 4, 3 + level.random.below(2));
  level.rule.origin =
      seed % 4 == 0 ? Origin{BestOrigin{}} : Place{level.random.below(3), level.random.below(4)};
  level.rule.only_target = false;
  return level;
}

TEST(Rate, AgreesWithPlayingEveryGame) {
  int capped = 0;
  for (int seed = 0; seed < 330; ++seed) {
    SCOPED_TRACE(seed);
    const Level level = seed < 250 ? Level(seed) : level_with_an_origin(seed);
    EveryGame oracle(level.grid, level.tiling, level.rule);
    const Rating rating = rate(level.board(), level.rule);
    const std::optional<int> par = oracle.fewest(oracle.start);
    const std::vector<Move> first_moves = oracle.moves(oracle.start);
    EXPECT_EQ(rating.par, par);
    EXPECT_EQ(rating.status, par ? Status::optimal : Status::infeasible);
    EXPECT_EQ(rating.first_moves, std::ssize(first_moves));
    if (!par) continue;
    EXPECT_EQ(rating.openings, std::ranges::count_if(first_moves, [&](const Move& move) {
                return *par > 0 && oracle.games(oracle.after(oracle.start, move), *par - 1) > 0;
              }));
    EXPECT_EQ(rating.solutions, std::min<long long>(oracle.games(oracle.start, *par), kMostSolutions));
    EXPECT_GE(rating.greedy, par);
    if (std::holds_alternative<AnyRegion>(level.rule.origin) && !level.rule.only_target) {
      EveryGame one(level.grid, level.tiling, {level.rule.target, BestOrigin{}});
      EXPECT_EQ(rating.one_region, one.fewest(one.start));
    }
    capped += rating.solutions == kMostSolutions ? 1 : 0;
  }
  EXPECT_GT(capped, 0);
}

TEST(Rate, VariantsAreNeverMoreThanTheGames) {
  const Limits limits{.seconds = 0};
  int all_found = 0;
  for (int seed = 0; seed < 150; ++seed) {
    const Level level(seed);
    const FloodOptions rule{.target = level.rule.target};
    EveryGame oracle(level.grid, level.tiling, rule);
    const int par = oracle.fewest(oracle.start).value_or(0);
    if (par < 2) continue;
    rating::SolveSeries series(limits);
    const rating::Position start(level.board(), find_regions(level.board()), rule);
    const int variants = count_variants(series, start, par, start.moves(), 100'000);
    EXPECT_LE(variants, oracle.games(oracle.start, par)) << seed;
    all_found += variants == oracle.games(oracle.start, par) ? 1 : 0;
  }
  EXPECT_GT(all_found, 20);
}

TEST(Rate, TheGreedyPlayerJoinsTheMostRegions) {
  // Two b's lure the corner away from the long way down.
  const Board lure = Board::from_rows({"ab..", "ac..", "ab..", "c...", "b..."});
  const Rating from_corner = rate(lure, {.origin = Place{}});
  EXPECT_EQ(from_corner.par, 2);
  EXPECT_EQ(from_corner.greedy, 3);
  EXPECT_EQ(rate(Board::from_rows({"aab"}), {.target = 'b'}).greedy, 1);
  EXPECT_EQ(rate(Board::from_rows({"a.b.b.c"})).greedy, 2);
  EXPECT_EQ(rate(Board::from_rows({"a.b.b.c"}), {.target = 'z'}).greedy, 4);
}

TEST(Rate, ColorsThatNoCellHasAreNoMoves) {
  const Board board(1, 2, {"a", "b", "c"}, Cells({0, 1}));
  EXPECT_EQ(rate(board).first_moves, 2);
}

TEST(Rate, ClaimsNoParAtALimit) {
  const std::atomic<bool> stop = true;
  const Rating rating = rate(noise(20, 6), {}, {.interrupt = &stop});
  EXPECT_EQ(rating.status, Status::feasible);
  EXPECT_EQ(rating.stopped, Stop::interrupt);
  EXPECT_LT(rating.lower_bound, rating.count);
  EXPECT_FALSE(rating.par || rating.openings || rating.solutions);
  EXPECT_TRUE(rating.regions && rating.first_moves);
}

TEST(Rate, KeepsAProvedParAtALimit) {
  const Board board = noise(9, 4);
  const FloodResult solved = flood(board);
  const Rating rating = rate(board, {}, {.memory_bytes = solved.memory_bytes + 20'000});
  EXPECT_EQ(rating.status, Status::feasible);
  EXPECT_EQ(rating.stopped, Stop::memory);
  EXPECT_EQ(rating.par, solved.count());
  EXPECT_FALSE(rating.solutions);
}

TEST(RateThreads, ChangeNoFigure) {
  const Rating one = rate(noise(6, 4));
  const Rating three = rate(noise(6, 4), {}, {.threads = 3, .on_progress = [](const Progress&) {}});
  EXPECT_EQ(three.status, Status::optimal);
  EXPECT_EQ(std::tie(one.par, one.openings, one.solutions),
            std::tie(three.par, three.openings, three.solutions));
}

TEST(Rate, ReportsEachFigureOnceItIsKnown) {
  std::vector<Rating> reports;
  const Rating rating =
      rate(noise(5, 4), {}, {.on_progress = [&](const Progress& now) { reports.push_back(*now.rating); }});
  const auto with_greedy = std::ranges::find(reports, rating.greedy, &Rating::greedy);
  ASSERT_NE(with_greedy, reports.end());
  EXPECT_EQ(with_greedy->par, rating.par);
  EXPECT_FALSE(with_greedy->openings);
  EXPECT_EQ(reports.back().openings, rating.openings);
  EXPECT_EQ(reports.back().status, Status::feasible);
}

TEST(Review, ReportsEachMoveOnceItIsJudged) {
  const Board board = noise(5, 4);
  const std::vector<Move> moves = flood(board).moves;
  std::set<std::size_t> counts;
  const auto count_judged = [&](const Progress& now) {
    const auto judged = std::ranges::count(now.review->steps, std::optional(0), &ReviewStep::lost);
    EXPECT_EQ(now.review->status, judged > 0 ? Status::feasible : Status::unknown);
    counts.insert(judged);
  };
  review(board, moves, {}, {.on_progress = count_judged});
  EXPECT_EQ(counts.size(), moves.size());
}

TEST(Review, AgreesWithPlayingEveryGame) {
  std::set<int> losses;
  for (int seed = 0; seed < 210; ++seed) {
    SCOPED_TRACE(seed);
    Level level = seed < 150 ? Level(seed) : level_with_an_origin(seed);
    EveryGame oracle(level.grid, level.tiling, level.rule);
    std::vector<EveryGame::State> states{oracle.start};
    std::vector<Move> moves;
    for (std::vector<Move> open; moves.size() < 4 && !(open = oracle.moves(states.back())).empty();) {
      moves.push_back(open[level.random.below(static_cast<int>(open.size()))]);
      states.push_back(oracle.after(states.back(), moves.back()));
    }
    const Review reviewed = review(level.board(), moves, level.rule);
    EXPECT_EQ(reviewed.par, oracle.fewest(oracle.start));
    EXPECT_EQ(reviewed.status, reviewed.par ? Status::optimal : Status::infeasible);
    ASSERT_EQ(reviewed.steps.size(), moves.size());
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const ReviewStep& step = reviewed.steps[i];
      const std::optional<int> before = oracle.fewest(states[i]);
      EXPECT_EQ(step.left, oracle.fewest(states[i + 1]));
      EXPECT_EQ(step.is_dead_end, !step.left);
      EXPECT_EQ(step.lost, before && step.left ? std::optional(*step.left + 1 - *before) : std::nullopt);
      EXPECT_EQ(step.better.has_value(), step.lost != 0 && before > 0);
      if (step.better && before) {
        EXPECT_EQ(oracle.fewest(oracle.after(states[i], *step.better)), *before - 1);
      }
      losses.insert(step.lost.value_or(0));
    }
  }
  EXPECT_TRUE(losses.contains(0) && losses.contains(1) && losses.contains(2));
}

TEST(Review, AChainThatStartedInTheTargetStillOwesItsMove) {
  const Review reviewed =
      review(Board::from_rows({"aba"}), {{{}, 'b'}, {{}, 'c'}, {{}, 'a'}}, {'a', Place{}});
  EXPECT_EQ(reviewed.par, 2);
  EXPECT_EQ(reviewed.steps[0].left, 1);
  EXPECT_EQ(reviewed.steps[1].better, (Move{{}, 'a'}));
}

TEST(Review, JudgesTheEndOfAGameWhoseStartIsTooHard) {
  const Board board = noise(30, 6);
  const FloodOptions rule = {.origin = Place{}};
  const std::vector<Move> moves = flood(board, {.origin = Place{}, .max_moves = 200}).moves;
  const Review reviewed = review(board, moves, rule, {.memory_bytes = 1 << 20});
  EXPECT_EQ(reviewed.status, Status::feasible);
  EXPECT_EQ(reviewed.stopped, Stop::memory);
  EXPECT_TRUE(reviewed.solved);
  EXPECT_FALSE(reviewed.par || reviewed.steps.front().left || reviewed.steps.front().lost);
  EXPECT_EQ(reviewed.steps.back().lost, 0);
}

TEST(Review, RefusesAMoveThatTheRuleForbids) {
  EXPECT_THROW(review(Board::from_rows({"ab"}), {{{0, 1}, 'a'}}, {.origin = Place{}}), InputError);
}

}  // namespace
}  // namespace minpaint
