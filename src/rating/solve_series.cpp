#include "rating/solve_series.hpp"

#include <algorithm>

#include "board/places.hpp"
#include "flood/solve.hpp"

namespace minpaint::rating {

SolveSeries::SolveSeries(const Limits& limits) : limits_(limits), context_(limits) {
  require_time_limit(limits.seconds);
  if (limits.threads < 1) throw InputError("the number of threads is below 1");
}

FloodResult SolveSeries::solve(const Board& board, const FloodOptions& options, int sharers,
                               search::Asked asked) {
  Limits left = budget().limits_left();
  if (left.memory_bytes > 0) left.memory_bytes = std::max<std::size_t>(left.memory_bytes / sharers, 1);
  if (sharers > 1) left.threads = 1;
  if (left.on_progress && bounds_) left.on_progress = [this](const Progress&) { budget().report_if_due(); };
  FloodResult result = search::solve(board, options, left, {}, asked);
  budget().count_states(result.states);
  return result;
}

bool SolveSeries::is_within(const Question& question, int moves, int sharers, search::Asked asked) {
  budget().check();
  if (moves < 0) return false;
  const FloodResult result =
      solve(question.board, {question.rule.target, question.rule.origin, moves}, sharers, asked);
  if (result.status == Status::unknown) throw Stopped{result.stopped.value_or(Stop::time)};
  return result.status != Status::infeasible;
}

std::vector<std::uint8_t> SolveSeries::are_within(std::size_t count,
                                                  const std::function<Question(std::size_t)>& question,
                                                  int moves) {
  const auto sharers = static_cast<int>(std::min<std::size_t>(count, limits_.threads));
  std::vector<std::uint8_t> answers(count);
  context_.workers.for_each(count, [&](std::size_t i) {
    answers[i] = is_within(question(i), moves, sharers, search::Asked::just) ? 1 : 0;
  });
  return answers;
}

std::optional<int> SolveSeries::fewest(const Question& question) {
  budget().check();
  const FloodResult result = solve(question.board, {question.rule.target, question.rule.origin});
  if (result.status == Status::infeasible) return std::nullopt;
  if (result.status == Status::optimal) return result.count();
  throw Stopped{result.stopped.value_or(Stop::time)};
}

std::strong_ordering SolveSeries::compare(const Question& question, int moves) {
  budget().check();
  const FloodResult result =
      solve(question.board, {question.rule.target, question.rule.origin, moves}, 1, search::Asked::compared);
  if (result.status == Status::infeasible) return std::strong_ordering::greater;
  if (result.status == Status::optimal || result.stopped == Stop::max_moves) return result.count() <=> moves;
  throw Stopped{result.stopped.value_or(Stop::time)};
}

void SolveSeries::report_bounds(int lower_bound, std::optional<int> count) {
  bounds_ = {.count = count, .lower_bound = lower_bound};
  if (!limits_.on_progress) return;
  budget().report_to([this](const Progress& spent) {
    bounds_->memory_bytes = spent.memory_bytes;
    report_now();
  });
}

void SolveSeries::report_now() {
  if (!limits_.on_progress || !bounds_) return;
  Progress now = *bounds_;
  now.states = budget().states();
  now.seconds = budget().seconds();
  limits_.on_progress(now);
}

}  // namespace minpaint::rating
