#include "generate/scorer.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "generate/greedy_ties.hpp"
#include "rating/greedy_player.hpp"
#include "rating/move_judge.hpp"

namespace minpaint::design {
namespace {

// Some pars cannot fool the greedy player, so after this many boards at par, its success with ties is let
// pass; and after twice as many, any.
constexpr int kBoardsToFoolGreedy = 200;
// More than this are not counted: the board is far off either way.
constexpr std::int64_t kMostExtraOpenings = 8;

}  // namespace

Scorer::Scorer(const GenerateOptions& options, const Grid& grid, rating::SolveSeries& series)
    : options_(options), grid_(grid), series_(series) {}

Score Scorer::score(const Board& board, const Score& to_beat) {
  if (!needs_solves()) return {};
  const Watch watch = series_.budget().watch();
  const Regions regions = find_regions(board, watch);
  const rating::Position start(board, regions, {options_.target, options_.origin}, watch);
  const rating::SolveSeries::Question level = {start.board(), start.rule()};
  const int greedy = rating::greedy_count(start, regions, watch);
  const auto is_within = [&](int moves) { return greedy <= moves || series_.is_within(level, moves); };

  int par = options_.par.value_or(greedy);
  while (!options_.par && is_within(par - 1)) --par;
  Score score;
  std::strong_ordering fewest = std::strong_ordering::equal;
  if (options_.par) fewest = greedy < par ? std::strong_ordering::less : series_.compare(level, par);
  if (std::is_lt(fewest)) {
    score = {.par_gap = 1, .regions = -regions.graph.size()};
    while (score <= to_beat && is_within(par - 1 - score.par_gap)) ++score.par_gap;
    return score;
  }
  if (std::is_gt(fewest)) return {.par_gap = 1, .regions = regions.graph.size()};

  // The openings are slow to count, and can wait until all else is right.
  score.greedy_success = greedy_success(start, regions, greedy, par);
  if (score.greedy_success > 0) return score;
  const std::int64_t allowed = options_.max_openings.value_or(std::numeric_limits<int>::max());
  score.extra_openings = kMostExtraOpenings;
  // One more than this is as bad as any number.
  const std::int64_t most = allowed + (to_beat < score ? to_beat.extra_openings : kMostExtraOpenings - 1);
  const std::int64_t openings = count_openings(start, regions, par, most);
  score.extra_openings = std::max<std::int64_t>(openings - allowed, 0);
  if (score.extra_openings == 0) {
    par_ = par;
    openings_ = openings;
  }
  return score;
}

void Scorer::add_figures(GenerateResult& result) const {
  result.par = par_;
  result.openings = openings_;
}

int Scorer::greedy_success(const rating::Position& start, const Regions& regions, int greedy, int par) {
  if (par <= 1 || boards_at_par_ >= 2 * kBoardsToFoolGreedy) return 0;
  ++boards_at_par_;
  if (greedy == par) return 2;
  if (boards_at_par_ > kBoardsToFoolGreedy) return 0;
  return greedy_may_make_par(start, regions, par, series_.budget().watch()) ? 1 : 0;
}

// Stops at `most + 1`. Most boards have too many, and a proof that a move is no opening is slow. So the
// likely moves come first, and a first pass asks only whether clicks on that one region can finish in time.
std::int64_t Scorer::count_openings(const rating::Position& start, const Regions& regions, int par,
                                    std::int64_t most) {
  const bool has_twins = grid_.has_symmetric_holes() && start.origin() == search::kNone;
  const auto twin_of = [&](int region) {
    return has_twins ? regions.of_cell[grid_.twin(regions.graph.cell[region])] : region;
  };
  rating::RegionMoves moves = start.moves();
  // A move is as good as its twin.
  std::erase_if(moves, [&](rating::RegionMove move) { return twin_of(move.region) < move.region; });
  std::ranges::sort(moves, std::greater(),
                    [&](rating::RegionMove move) { return regions_joined(start.graph(), move); });
  const bool is_free = std::holds_alternative<AnyRegion>(start.rule().origin);
  rating::MoveJudge judge(series_, start);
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
