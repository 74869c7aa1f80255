// Positions are solved from the last to the first, which is from the easiest, so a limit leaves the end of
// the game judged.
#include "minpaint/review.hpp"

#include <new>
#include <utility>

#include "minpaint/replay.hpp"
#include "rating/solve_series.hpp"

namespace minpaint {
namespace {

// The proved optimum after the first `played` moves, or the proof that there is none.
FloodResult solve_after(rating::SolveSeries& series, const Board& board, const std::vector<Move>& moves,
                        std::size_t played, FloodOptions rule) {
  series.budget().check();
  const Board position =
      replay(board, {moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(played)}, rule).board;
  if (played > 0 && std::holds_alternative<BestOrigin>(rule.origin)) rule.origin = moves.front().place;
  FloodResult solved = series.solve(position, rule);
  if (solved.status != Status::optimal && solved.status != Status::infeasible)
    throw Stopped{solved.stopped.value_or(Stop::time)};
  return solved;
}

void judge(ReviewStep& step, const FloodResult& before) {
  if (before.status == Status::infeasible) return;
  if (step.left) step.lost = *step.left + 1 - before.count();
  if (step.lost != 0 && !before.moves.empty()) step.better = before.moves.front();
}

// Adds the moves judged so far to each report.
Limits reporting(Review& review, Limits limits) {
  if (!limits.on_progress) return limits;
  limits.on_progress = [&review, report = std::move(limits.on_progress)](Progress progress) {
    review.seconds = progress.seconds;
    progress.review = &review;
    report(progress);
  };
  return limits;
}

}  // namespace

Review review(const Board& board, const std::vector<Move>& moves, const FloodOptions& options,
              const Limits& limits) {
  Review review;
  const Limits own_limits = reporting(review, limits);
  rating::SolveSeries series(own_limits);
  series.report_bounds(0, std::nullopt);
  const FloodOptions rule = {
      .target = options.target, .origin = options.origin, .only_target = options.only_target};
  review.solved = replay(board, moves, rule).solved;
  for (const Move& move : moves) review.steps.push_back({move});
  try {
    for (std::size_t played = moves.size() + 1; played-- > 0;) {
      const FloodResult solved = solve_after(series, board, moves, played, rule);
      const std::optional<int> left =
          solved.status == Status::optimal ? std::optional(solved.count()) : std::nullopt;
      if (played < moves.size()) judge(review.steps[played], solved);
      if (played < moves.size() && review.steps[played].lost) review.status = Status::feasible;
      if (played > 0) {
        review.steps[played - 1].left = left;
        review.steps[played - 1].is_dead_end = !left;
        series.report_now();
      } else {
        review.par = left;
        review.status = solved.status;
      }
    }
  } catch (const Stopped& stopped) {
    review.stopped = stopped.reason;
  } catch (const std::bad_alloc&) {
    review.stopped = Stop::memory;
  }
  review.seconds = series.budget().seconds();
  return review;
}

}  // namespace minpaint
