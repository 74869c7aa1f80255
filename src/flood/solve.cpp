#include "flood/solve.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <span>
#include <stdexcept>
#include <utility>

#include "board/places.hpp"
#include "board/watched_replay.hpp"
#include "flood/certificate/writer.hpp"
#include "flood/dispatcher.hpp"
#include "flood/only_target.hpp"

namespace minpaint::search {
namespace {

// What the graphs, walks and replay take at most, outside the searches' tables.
constexpr std::size_t kBytesPerCell = 100;
constexpr std::size_t kBytesPerEdge = 40;
constexpr std::size_t kBytesPerIsland = 800;
// The answer for such a board takes too long to replay once a limit has come, so each is replayed as it is
// found.
constexpr std::size_t kManyCells = 100'000;
constexpr double kSecondsBetweenReplaysPerSecond = 3;
constexpr double kSecondsToPrintAMove = 4e-7;

void validate(const Board& board, const FloodOptions& options, const Limits& limits) {
  require_rule(options);
  if (const auto* origin = std::get_if<Place>(&options.origin)) require_cell(board, *origin, "the origin");
  if (options.max_moves.value_or(0) < 0) throw InputError("max_moves is negative");
  if (!(limits.seconds >= 0)) throw InputError("the time limit is negative");
  if (limits.threads < 1) throw InputError("the number of threads is below 1");
}

// Under one origin the other islands never change, so they must be one color already, which becomes
// the target. Returns false if they are not.
bool adopt_color_of_others(const std::vector<Island>& islands, std::size_t played, int& target) {
  int color = target;
  for (std::size_t i = 0; i < islands.size(); ++i) {
    if (i == played) continue;
    if (color == kNone) color = islands[i].board_color.front();
    if (islands[i].board_color != std::vector{color}) return false;
  }
  target = color;
  return true;
}

// The islands that may hold the best origin: the first, and the first that differs from the goal.
std::vector<std::size_t> islands_to_try(const std::vector<Island>& islands, int target) {
  const std::vector<int> goal{target == kNone ? islands.front().board_color.front() : target};
  const auto odd =
      std::ranges::find_if(islands, [&](const Island& island) { return island.board_color != goal; });
  return {0, odd == islands.end() ? 0 : static_cast<std::size_t>(odd - islands.begin())};
}

class Solve {
 public:
  Solve(const Board& board, const FloodOptions& options, Context& context)
      : board_(board), options_(options), context_(context), palette_(board.palette()) {
    goal_.one_origin = !std::holds_alternative<AnyRegion>(options.origin);
    if (!options.target) return;
    goal_.target = static_cast<int>(board.find_color(*options.target).value_or(palette_.size()));
    if (!board.find_color(*options.target)) palette_.push_back(*options.target);
  }

  void run(const Limits& limits, Asked asked, FloodResult& result) {
    const std::span<const Island> played = islands_to_play();
    if (played.empty()) {
      result.status = Status::infeasible;
      result.proof = Proof::islands;
      if (options_.certificate) certify(context_, board_, options_, {}, result);
      return;
    }
    Dispatcher dispatcher(context_, played, static_cast<int>(palette_.size()), goal_);
    keep_time_to_certify(
        options_.certificate && std::isfinite(limits.seconds) ? kShareOfTimeToCertify * limits.seconds : 0);
    if (limits.on_progress || is_large()) report_progress(dispatcher, limits);
    result.stopped = dispatcher.run(options_.max_moves, asked);
    keep_time_to_certify(0);

    const Dispatcher::Standing standing = dispatcher.standing();
    const int most = options_.max_moves.value_or(standing.count);
    result.lower_bound = standing.lower_bound;
    result.proof = standing.proof;
    try {
      if (standing.count <= most) replay_if_new(dispatcher, standing);
    } catch (const Stopped& stopped) {
      result.stopped = stopped.reason;
    }
    if (!answer_ || (options_.max_moves && std::ssize(answer_->moves) > most)) {
      result.status = standing.lower_bound > most ? Status::infeasible : Status::unknown;
    } else {
      // Progress is still reported while a certificate is made.
      result.moves = options_.certificate ? answer_->moves : std::exchange(answer_->moves, {});
      result.final_color = palette_[answer_->final_color];
      result.status = standing.lower_bound == result.count() ? Status::optimal : Status::feasible;
      if (std::holds_alternative<BestOrigin>(options_.origin))
        result.origin =
            result.moves.empty() ? board_.place_of(played.front().graph.cell[0]) : result.moves[0].place;
    }
    if (result.status == Status::optimal || result.status == Status::infeasible) result.stopped.reset();
    if (options_.certificate)
      certify(context_, board_, options_, dispatcher.claims(played.data() - islands_.data()), result);
  }

 private:
  struct Answer {
    std::vector<Move> moves;
    int final_color;
  };

  bool is_large() const { return board_.cells().size() >= kManyCells; }

  void keep_time_to_certify(double seconds) {
    seconds_to_certify_ = seconds;
    context_.budget.keep_in_reserve(seconds + (answer_ ? kSecondsToPrintAMove * answer_->moves.size() : 0));
  }

  void report_progress(const Dispatcher& dispatcher, const Limits& limits) {
    context_.budget.report_to([&, this](Progress progress) {
      const Dispatcher::Standing standing = dispatcher.standing();
      const bool is_due = !is_large() || progress.seconds >= next_replay_seconds_;
      const bool is_new = is_due && replay_if_new(dispatcher, standing);
      if (!limits.on_progress || !answer_) return;
      if (is_new) progress.moves = &answer_->moves;
      progress.count = static_cast<int>(answer_->moves.size());
      progress.lower_bound = standing.lower_bound;
      progress.proof = standing.proof;
      limits.on_progress(progress);
    });
  }

  // All of them under the free rule; under one origin its own, or none if there is no solution.
  std::span<const Island> islands_to_play() {
    context_.budget.charge(board_.cells().size() * kBytesPerCell + board_.edges().size() * kBytesPerEdge);
    const Regions regions = find_regions(board_, context_.budget.watch());
    islands_ = split_into_islands(regions.graph, context_.budget.watch());
    context_.budget.charge(islands_.size() * kBytesPerIsland);
    if (!goal_.one_origin) return islands_;

    const auto* origin = std::get_if<Place>(&options_.origin);
    for (const std::size_t i :
         origin == nullptr ? islands_to_try(islands_, goal_.target) : locate(regions, *origin)) {
      if (adopt_color_of_others(islands_, i, goal_.target)) return {&islands_[i], 1};
    }
    return {};
  }

  // Sets the goal's origin, and returns its island.
  std::vector<std::size_t> locate(const Regions& regions, Place origin) {
    const int first_cell = regions.graph.cell[regions.of_cell[board_.index_of(origin)]];
    for (std::size_t i = 0;; ++i) {
      const std::vector<int>& cells = islands_[i].graph.cell;
      goal_.origin = static_cast<int>(std::ranges::find(cells, first_cell) - cells.begin());
      if (goal_.origin < islands_[i].graph.size()) return {i};
    }
  }

  // Makes the best answer so far `answer_`, and returns whether that changed it.
  bool replay_if_new(const Dispatcher& dispatcher, const Dispatcher::Standing& standing) {
    if (standing.lower_bound > standing.count)
      throw std::logic_error("minpaint's bound is above its own answer; please report this board");
    if (answer_ && std::ssize(answer_->moves) == standing.count) return false;
    const double start = context_.budget.seconds();
    Watch watch = is_large() ? context_.budget.watch() : Watch();
    const auto* origin = std::get_if<Place>(&options_.origin);
    std::vector<Move> moves;
    moves.reserve(standing.count);
    for (const auto& [cell, color] : dispatcher.clicks()) {
      watch.step();
      moves.push_back({origin != nullptr ? *origin : board_.place_of(cell), palette_[color]});
    }
    const FloodOptions rule{.target = palette_[standing.final_color], .origin = options_.origin};
    if (std::ssize(moves) != standing.count || !solves(board_, moves, rule, watch))
      throw std::logic_error("minpaint's own answer failed its check; please report this board");
    answer_ = {std::move(moves), standing.final_color};
    const double end = context_.budget.seconds();
    next_replay_seconds_ = end + kSecondsBetweenReplaysPerSecond * (end - start);
    keep_time_to_certify(seconds_to_certify_);
    return true;
  }

  const Board& board_;
  const FloodOptions& options_;
  Context& context_;
  std::vector<Color> palette_;
  Goal goal_;
  std::vector<Island> islands_;
  std::optional<Answer> answer_;
  double next_replay_seconds_ = 0;
  double seconds_to_certify_ = 0;
};

}  // namespace

FloodResult solve(const Board& board, const FloodOptions& options, const Limits& limits,
                  const Techniques& techniques, Asked asked) {
  validate(board, options, limits);
  Context context(limits, techniques);
  FloodResult result;
  if (const auto* origin = std::get_if<Place>(&options.origin)) result.origin = *origin;
  try {
    if (options.only_target) {
      context.budget.charge(board.cells().size() * (kBytesPerCell + sizeof(Move)));
      solve_only_target(board, options, result,
                        board.cells().size() < kManyCells ? Watch() : context.budget.watch());
      if (options.certificate) certify(context, board, options, {}, result);
    } else {
      Solve(board, options, context).run(limits, asked, result);
    }
  } catch (const Stopped& stopped) {
    result.status = Status::unknown;
    result.stopped = stopped.reason;
  } catch (const std::bad_alloc&) {
    result.status = Status::unknown;
    result.stopped = Stop::memory;
    result.moves.clear();
  }
  if (options.certificate && result.certificate.empty() && !result.uncertified)
    result.uncertified = result.stopped;
  result.states = context.budget.states();
  result.memory_bytes = context.budget.peak_bytes();
  result.seconds = context.budget.seconds();
  return result;
}

}  // namespace minpaint::search
