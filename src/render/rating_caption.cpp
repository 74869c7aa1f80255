// The captions of `rate` and `review`.
#include <fmt/format.h>

#include "render/caption.hpp"
#include "text/strings.hpp"

namespace minpaint::render {
namespace {

constexpr std::size_t kMostNumbersNamed = 8;

std::string figures_text(const Rating& rating) {
  if (rating.par == 0) return "the board is already solved";
  std::vector<std::string> parts;
  if (rating.openings && rating.first_moves) {
    parts.push_back(fmt::format("{} of {} {} it", *rating.openings,
                                counted(*rating.first_moves, "first move"),
                                *rating.openings == 1 ? "keeps" : "keep"));
  }
  if (rating.solutions == kMostSolutions) {
    parts.push_back(fmt::format("there are {} or more shortest solutions", kMostSolutions));
  } else if (rating.solutions) {
    parts.push_back(fmt::format("there {} {}", *rating.solutions == 1 ? "is" : "are",
                                counted(*rating.solutions, "shortest solution")));
  }
  if (rating.greedy) {
    parts.push_back(rating.greedy == rating.par ? "a greedy player makes par"
                                                : fmt::format("a greedy player takes {}", *rating.greedy));
  }
  if (rating.one_region > rating.par)
    parts.push_back(fmt::format("always clicking one region takes {}", rating.one_region.value_or(0)));
  if (rating.stopped) parts.push_back(fmt::format("{} came before the rest", stop_text(*rating.stopped)));
  return listed(std::move(parts));
}

std::string mistakes_text(const Review& review) {
  std::vector<std::string> numbers;
  for (std::size_t number = 1; number <= review.steps.size(); ++number) {
    const ReviewStep& step = review.steps[number - 1];
    if (step.is_dead_end && step.better) return fmt::format("nothing finishes after move {}", number);
    if (step.lost > 0) numbers.push_back(std::to_string(number));
  }
  if (numbers.empty()) return review.stopped || review.steps.empty() ? "" : "no move lost time";
  if (numbers.size() > kMostNumbersNamed) return fmt::format("{} moves lost time", numbers.size());
  return fmt::format("{} {} lost time", numbers.size() == 1 ? "move" : "moves", listed(numbers));
}

}  // namespace

std::string listed(std::vector<std::string> parts) {
  if (parts.size() > 1) parts.back().insert(0, "and ");
  return joined(parts, parts.size() > 2 ? ", " : " ");
}

Caption review_caption(const Board& board, const FloodOptions& options, const Review& review, Click click) {
  const std::optional<Place> first =
      review.steps.empty() ? std::nullopt : std::optional(review.steps.front().move.place);
  Caption caption = flood_rule(board, options, first, click);
  caption.verdict = played_text(review.solved, review.steps.size());
  for (const ReviewStep& step : review.steps) caption.steps.push_back(judgment_text(step));
  if (review.par) caption.verdict += fmt::format(", where par is {}", *review.par);
  caption.remark = caption.verdict;
  caption.reason = review.status == Status::infeasible ? "the level has no solution" : mistakes_text(review);
  if (review.stopped) {
    caption.reason +=
        fmt::format("{}{} came before the par{}", caption.reason.empty() ? "" : "; ",
                    stop_text(*review.stopped), review.steps.empty() ? "" : ", so not every move is judged");
  }
  return caption;
}

Caption rating_caption(const Board& board, const FloodOptions& options, const Rating& rating,
                       std::optional<int> stated_par) {
  if (rating.status == Status::infeasible)
    return flood_caption(board, options, {.status = Status::infeasible, .proof = Proof::islands});
  Caption caption = flood_rule(board, options, std::nullopt, {});
  const std::string par = par_text(rating.lower_bound, rating.count, stated_par);
  caption.verdict = rating.regions ? fmt::format("{}, {}", counted(*rating.regions, "region"), par)
                                   : "The level has " + par;
  caption.reason = figures_text(rating);
  caption.instruction = caption.reason;
  return caption;
}

std::string judgment_text(const ReviewStep& step) {
  if (step.is_dead_end) return "a dead end";
  if (!step.lost) return "not judged";
  if (*step.lost > 0 && !step.better) return "not needed";
  return *step.lost == 0 ? "a best move" : "lost " + counted(*step.lost, "move");
}

std::string par_text(int lower_bound, std::optional<int> count, std::optional<int> stated_par) {
  std::string now = fmt::format("at least {}", lower_bound);
  if (count)
    now = *count == lower_bound ? std::to_string(*count) : fmt::format("{} to {}", lower_bound, *count);
  const bool is_outdated = stated_par && (*stated_par < lower_bound || (count && *stated_par > *count));
  return is_outdated ? fmt::format("par was {}, now {}", *stated_par, now) : "par " + now;
}

}  // namespace minpaint::render
