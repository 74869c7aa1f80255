// Positions are solved from the last to the first, which is from the easiest, so a limit leaves the end of
// the game judged.
#include "minpaint/review.hpp"

#include <new>
#include <utility>

#include "minpaint/replay.hpp"
#include "rating/level_chains.hpp"
#include "rating/solve_series.hpp"

namespace minpaint {
namespace {

// What is proved of a position.
struct Fewest {
  std::optional<int> moves = std::nullopt;   // Nothing if no moves finish.
  std::optional<Move> first = std::nullopt;  // Of a solution that is shorter than through the player's move.
};

// The positions of one game.
class GameSolver {
 public:
  GameSolver(rating::SolveSeries& series, const Board& board, const std::vector<Move>& moves,
             FloodOptions rule)
      : series_(series), board_(board), moves_(moves), rule_(std::move(rule)) {
    if (const auto* place = std::get_if<Place>(&rule_.origin)) origin_ = *place;
    if (std::holds_alternative<BestOrigin>(rule_.origin) && !moves.empty()) origin_ = moves.front().place;
    if (!origin_ || rule_.only_target) return;
    regions_ = find_regions(board, series.budget().watch());
    const int target =
        rule_.target ? static_cast<int>(board.find_color(*rule_.target).value_or(board.palette().size()))
                     : search::kNone;
    chains_ = rating::LevelChains::of(series.context(), regions_.graph, target,
                                      regions_.of_cell[board.index_of(*origin_)]);
  }

  // After the first `played` moves. `next` is the fewest after one more, if that is known.
  Fewest solve(std::size_t played, std::optional<int> next) {
    series_.budget().check();
    const Board position =
        replay(board_, {moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(played)}, rule_).board;
    FloodOptions rule = rule_;
    if (played > 0 && origin_) rule.origin = *origin_;
    if (const auto* origin = std::get_if<Place>(&rule.origin); chains_ && next && origin != nullptr) {
      const std::vector<int> held = regions_held_in(position, *origin);
      if (std::ssize(held) < regions_.graph.size()) return shorten_chain(held, *origin, *next + 1);
    }
    const FloodResult solved = series_.solve(position, rule);
    if (solved.status == Status::infeasible) return {};
    if (solved.status != Status::optimal) throw Stopped{solved.stopped.value_or(Stop::time)};
    return {solved.count(), solved.moves.empty() ? std::nullopt : std::optional(solved.moves.front())};
  }

 private:
  std::vector<int> regions_held_in(const Board& position, Place origin) const {
    const std::vector<int> patch_of = find_regions(position, series_.budget().watch()).of_cell;
    const int patch = patch_of[board_.index_of(origin)];
    std::vector<int> held;
    for (int region = 0; region < regions_.graph.size(); ++region) {
      if (patch_of[regions_.graph.cell[region]] == patch) held.push_back(region);
    }
    return held;
  }

  // `moves` are known to be enough.
  Fewest shorten_chain(const std::vector<int>& held, Place origin, int moves) {
    std::optional<Move> first;
    while (const std::optional<std::vector<int>> colors = chains_->finish(held, moves - 1)) {
      moves = static_cast<int>(colors->size());
      const std::size_t color = colors->front();
      first = {origin,
               rule_.target && color == board_.palette().size() ? *rule_.target : board_.palette()[color]};
    }
    return {moves, first};
  }

  rating::SolveSeries& series_;
  const Board& board_;
  const std::vector<Move>& moves_;
  FloodOptions rule_;
  std::optional<Place> origin_;  // Of the player's clicks, if they must all be on one cell.
  Regions regions_;
  std::unique_ptr<rating::LevelChains> chains_;
};

void judge(ReviewStep& step, const Fewest& before) {
  if (!before.moves) return;
  if (step.left) step.lost = *step.left + 1 - *before.moves;
  if (step.lost != 0) step.better = before.first;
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
    GameSolver solver(series, board, moves, rule);
    std::optional<int> left;
    for (std::size_t played = moves.size() + 1; played-- > 0;) {
      const Fewest fewest = solver.solve(played, left);
      left = fewest.moves;
      if (played < moves.size()) judge(review.steps[played], fewest);
      if (played < moves.size() && review.steps[played].lost) review.status = Status::feasible;
      if (played > 0) {
        review.steps[played - 1].left = left;
        review.steps[played - 1].is_dead_end = !left;
        series.report_now();
      } else {
        review.par = left;
        review.status = left ? Status::optimal : Status::infeasible;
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
