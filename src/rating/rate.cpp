#include "minpaint/rate.hpp"

#include <algorithm>
#include <new>
#include <optional>
#include <utility>

#include "rating/greedy_player.hpp"
#include "rating/one_region.hpp"
#include "rating/shortest_games.hpp"

namespace minpaint {
namespace {

// Counting more would hold up the solve, and its limits.
constexpr std::size_t kMostCellsCountedEarly = 100'000;

// Where every click paints the target, each region of another color takes one move, in any order.
void rate_any_order(int par, Rating& rating) {
  rating.first_moves = rating.openings = rating.greedy = par;
  int orders = 1;
  for (int moves = 2; moves <= par; ++moves) orders = std::min(orders * moves, kMostSolutions);
  rating.solutions = orders;
}

// The level's regions and its first position, which are found once, when a figure first needs them.
class Level {
 public:
  Level(const Board& board, const FloodOptions& rule) : board_(board), rule_(rule) {}

  const Regions& regions(const Watch& watch) {
    if (!regions_) regions_ = find_regions(board_, watch);
    return *regions_;
  }
  const rating::Position& start(const Watch& watch) {
    if (!start_) start_.emplace(board_, regions(watch), rule_, watch);
    return *start_;
  }

 private:
  const Board& board_;
  const FloodOptions& rule_;
  std::optional<Regions> regions_;
  std::optional<rating::Position> start_;
};

// The quick figures come first, so that a limit leaves the most.
void add_figures(rating::SolveSeries& series, const Board& board, const FloodOptions& rule, Level& level,
                 const std::vector<Move>& solution, Rating& rating) {
  const Regions& regions = level.regions(series.budget().watch());
  rating.regions = regions.graph.size();
  if (rule.only_target && rating.par) rate_any_order(*rating.par, rating);
  if (rule.only_target) return;
  const rating::Position& start = level.start(series.budget().watch());
  rating.first_moves = start.count_moves();
  if (!rating.count) return;
  series.report_now();
  rating.greedy = greedy_count(start, regions, series.budget().watch());
  series.report_now();
  if (!rating.par) return;
  rating.one_region = rating::clicks_one_region(board, solution)
                          ? rating.par
                          : series.fewest({start.board(), {rule.target, BestOrigin{}}});
  rating::ShortestGames games(series, start, *rating.par);
  const rating::RegionMoves openings = games.openings();
  rating.openings = std::ssize(openings);
  series.report_now();
  rating::RegionMoves game;
  for (const auto& [place, color] : solution) {
    game.push_back({regions.of_cell[board.index_of(place)],
                    static_cast<int>(start.board().find_color(color).value_or(0))});
  }
  rating.solutions = games.count(openings, game, kMostSolutions);
}

// Adds the figures so far to each report, with those that need no proof from the first.
Limits reporting(const Board& board, const FloodOptions& rule, Level& level, Rating& rating, Limits limits) {
  if (!limits.on_progress) return limits;
  limits.on_progress = [&, report = std::move(limits.on_progress)](Progress progress) {
    if (!rating.regions && progress.count && board.cells().size() <= kMostCellsCountedEarly) {
      rating.regions = level.regions({}).graph.size();
      if (!rule.only_target) rating.first_moves = level.start({}).count_moves();
    }
    Rating partial = rating;
    partial.status = progress.count ? Status::feasible : Status::unknown;
    partial.lower_bound = progress.lower_bound;
    partial.count = progress.count;
    partial.seconds = progress.seconds;
    progress.rating = &partial;
    report(progress);
  };
  return limits;
}

}  // namespace

Rating rate(const Board& board, const FloodOptions& options, const Limits& limits) {
  Rating rating;
  const FloodOptions rule = {
      .target = options.target, .origin = options.origin, .only_target = options.only_target};
  Level level(board, rule);
  const Limits own_limits = reporting(board, rule, level, rating, limits);
  rating::SolveSeries series(own_limits);
  const FloodResult solved = series.solve(board, rule);
  rating = {.status = solved.status, .lower_bound = solved.lower_bound, .stopped = solved.stopped};
  if (solved.status == Status::optimal) rating.par = solved.count();
  if (solved.status == Status::optimal || solved.status == Status::feasible) rating.count = solved.count();
  if (rating.status != Status::infeasible) series.report_bounds(rating.lower_bound, rating.count);
  try {
    if (solved.status != Status::unknown) add_figures(series, board, rule, level, solved.moves, rating);
  } catch (const Stopped& stopped) {
    rating.stopped = rating.stopped.value_or(stopped.reason);
  } catch (const std::bad_alloc&) {
    rating.stopped = rating.stopped.value_or(Stop::memory);
  }
  if (rating.status == Status::optimal && rating.stopped) rating.status = Status::feasible;
  rating.seconds = series.budget().seconds();
  return rating;
}

}  // namespace minpaint
