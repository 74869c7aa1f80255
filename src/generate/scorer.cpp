#include "generate/scorer.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "generate/greedy_ties.hpp"
#include "rating/greedy_player.hpp"
#include "rating/move_judge.hpp"

namespace minpaint::design {
namespace {

// More than this are not counted: the board is far off either way.
constexpr std::int64_t kMostExtraOpenings = 8;

}  // namespace

Score Scorer::score(Level& level, const Score& to_beat) {
  const GenerateOptions& options = job_.options;
  rating::SolveSeries& series = job_.series;
  series.budget().check();
  ++job_.boards_tried;
  if (!job_.needs_solves()) return {};
  const Watch watch = series.budget().watch();
  const Regions regions = find_regions(level.board, watch);
  const rating::Position start(level.board, regions, {level.target, options.origin}, watch);
  const rating::SolveSeries::Question question = {start.board(), start.rule()};
  const int greedy = rating::greedy_count(start, regions, watch);
  const auto is_within = [&](int moves) { return greedy <= moves || series.is_within(question, moves); };

  int par = options.par.value_or(greedy);
  while (!options.par && is_within(par - 1)) --par;
  Score score;
  std::strong_ordering fewest = std::strong_ordering::equal;
  if (options.par) fewest = greedy < par ? std::strong_ordering::less : series.compare(question, par);
  if (std::is_lt(fewest)) {
    score = {.par_gap = std::max(par - greedy, 1), .lean = -greedy};
    while (score <= to_beat && is_within(par - 1 - score.par_gap)) ++score.par_gap;
    return score;
  }
  if (std::is_gt(fewest)) return {.par_gap = 1, .lean = greedy};

  level.par = par;
  level.regions = regions.graph.size();
  level.greedy_excess = greedy - par;
  if (options.easy) score.unmet = greedy - par;
  if (options.trap && series.is_within({start.board(), {level.target, BestOrigin{}}}, par)) ++score.unmet;
  if (score.unmet == 0) score.greedy_success = greedy_success(start, regions, greedy, par);
  // The openings are slow to count, and can wait until all else is right.
  if (score != Score{} || !options.max_openings) return score;
  const std::int64_t allowed = options.max_openings.value_or(0);
  score.extra_openings = kMostExtraOpenings;
  // One more than this is as bad as any number.
  const std::int64_t most = allowed + (to_beat < score ? to_beat.extra_openings : kMostExtraOpenings - 1);
  score.extra_openings = std::max<std::int64_t>(count_openings(job_, level, most) - allowed, 0);
  return score;
}

int Scorer::greedy_success(const rating::Position& start, const Regions& regions, int greedy, int par) {
  if (par <= 1 || boards_at_par_ >= 2 * patience_) return 0;
  ++boards_at_par_;
  if (greedy == par) return 2;
  if (boards_at_par_ > patience_) return 0;
  return greedy_may_make_par(start, regions, par, job_.series.budget().watch()) ? 1 : 0;
}

// Most boards have too many, and a proof that a move is no opening is slow. So the likely moves come first,
// and a first pass asks only whether clicks on that one region can finish in time.
std::int64_t count_openings(const Job& job, const Level& level, std::int64_t most) {
  const Regions regions = find_regions(level.board, job.grid.watch());
  const rating::Position start(level.board, regions, {level.target, job.options.origin}, job.grid.watch());
  const int par = level.par.value_or(0);
  const bool has_twins = job.grid.has_symmetric_holes() && start.origin() == search::kNone;
  const auto twin_of = [&](int region) {
    return has_twins ? regions.of_cell[job.grid.twin(regions.graph.cell[region])] : region;
  };
  rating::RegionMoves moves = start.moves();
  // A move is as good as its twin.
  std::erase_if(moves, [&](rating::RegionMove move) { return twin_of(move.region) < move.region; });
  std::ranges::sort(moves, std::greater(),
                    [&](rating::RegionMove move) { return regions_joined(start.graph(), move); });
  const bool is_free = std::holds_alternative<AnyRegion>(start.rule().origin);
  rating::MoveJudge judge(job.series, start);
  std::int64_t openings = 0;
  for (const bool from_one_region : {true, false}) {
    rating::RegionMoves undecided;
    for (const rating::RegionMove move : moves) {
      if (from_one_region ? judge.chain_finishes(start, move, par - 1)
                          : judge.finish_within(start, {move}, par - 1).front() != 0) {
        openings += twin_of(move.region) == move.region ? 1 : 2;
        if (openings > most) return most + 1;
      } else if (is_free) {
        undecided.push_back(move);
      }
    }
    moves = std::move(undecided);
  }
  return openings;
}

}  // namespace minpaint::design
