// The commands `review` and `rate`.
#include "commands/problem.hpp"
#include "commands/result.hpp"
#include "formats/json/writer.hpp"
#include "formats/move_text.hpp"
#include "formats/position.hpp"
#include "render/player_names.hpp"
#include "render/terminal/flood.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;
using render::with_player_names;

void add_ending(JsonObject& object, const Result& result) {
  if (const auto stopped = result.limit_reached()) object.string("stopped", formats::name_of(*stopped));
  object.string("summary", result.caption().headline());
}

class Reviewed : public Result {
 public:
  Reviewed(Record&& given, const Request& request)
      : Result(std::move(given), request), options_(formats::flood_options(record())) {}

  std::optional<Progress> solve(const Limits& limits, std::vector<Diagnostic>& /*notes*/) override {
    review_ = review(record().board, formats::moves_of(record()), options_, limits);
    bound_so_far_.reset();
    return {};
  }

  void follow(const Progress& progress) override {
    review_ = *progress.review;
    review_.stopped = interrupted_unless(status() == Status::optimal);
    bound_so_far_ = progress.lower_bound;
  }

  Status status() const override { return review_.status; }
  std::optional<Stop> limit_reached() const override { return review_.stopped; }

  void add_keys(JsonObject& object) const override {
    object.string("status", formats::name_of(status())).integer("par", review_.par);
    object.integer("count", review_.steps.size()).boolean("solved", review_.solved);
    object.raw("steps", json_list(review_.steps, [&](const ReviewStep& step) { return step_json(step); }));
    if (is_brief()) object.string("brief", mistakes_in(review_));
    add_ending(object.integer("lower_bound", bound_so_far_), *this);
  }

 protected:
  render::Caption own_caption() const override {
    return render::review_caption(record().board, with_player_names(record().clues, options_), review_,
                                  click_in(record(), options_));
  }

  std::string details(const render::TerminalStyle& style) const override {
    return render::review_text(with_player_names(record().clues, record().board),
                               with_player_names(record().clues, review_), style,
                               click_in(record(), options_));
  }

  std::string brief() const override { return mistakes_in(with_player_names(record().clues, review_)); }

 private:
  // "Better: 0,1=G for move 2; 3,3=R for move 5"
  std::string mistakes_in(const Review& review) const {
    const bool is_fixed = std::holds_alternative<Place>(options_.origin);
    std::vector<std::string> better;
    for (std::size_t i = 0; i < review.steps.size(); ++i) {
      if (const std::optional<Move>& move = review.steps[i].better)
        better.push_back(
            fmt::format("{} for move {}", formats::clicks_text(record().board, {*move}, is_fixed), i + 1));
    }
    return better.empty() ? "" : "Better: " + joined(better, "; ");
  }

  std::string step_json(const ReviewStep& step) const {
    JsonObject object;
    object.raw("move", formats::move_json(record(), step.move))
        .integer("left", step.left)
        .integer("lost", step.lost);
    if (step.is_dead_end) object.boolean("dead_end", true);
    if (step.better || step.lost > 0)
      object.raw("better", step.better ? formats::move_json(record(), *step.better) : "null");
    return object.close();
  }

  FloodOptions options_;
  Review review_;
  std::optional<int> bound_so_far_;
};

class Rated : public Result {
 public:
  using Result::Result;

  std::optional<Progress> solve(const Limits& limits, std::vector<Diagnostic>& /*notes*/) override {
    const formats::FloodInput position = formats::position_after_moves(record());
    rating_ = rate(position.board, position.options, limits);
    return {};
  }

  void follow(const Progress& progress) override {
    rating_ = *progress.rating;
    rating_.stopped = interrupted_unless(status() == Status::optimal);
  }

  Status status() const override { return rating_.status; }
  std::optional<Stop> limit_reached() const override { return rating_.stopped; }

  void add_keys(JsonObject& object) const override {
    object.string("status", formats::name_of(status()));
    object.integer("par", rating_.par).integer("stated_par", stated_par(record()));
    object.integer("regions", rating_.regions).integer("first_moves", rating_.first_moves);
    object.integer("openings", rating_.openings).integer("solutions", rating_.solutions);
    object.integer("greedy", rating_.greedy).integer("one_region", rating_.one_region);
    object.integer("lower_bound", rating_.lower_bound);
    add_ending(object.integer("count", rating_.count), *this);
  }

  // In a batch, a row under the command's `table_heading`.
  std::string text(const render::TerminalStyle& style, std::optional<std::size_t> index) const override {
    if (!index) return Result::text(style, index);
    const auto figure = [](const auto& value) { return value ? std::to_string(*value) : "-"; };
    std::vector<std::string> asides;
    if (!rating_.par || stated_par(record()).value_or(*rating_.par) != rating_.par)
      asides.push_back(own_caption().remark);
    if (rating_.stopped) asides.push_back(fmt::format("stopped at {}", render::stop_text(*rating_.stopped)));
    if (!record().clues.doubts.empty()) asides.emplace_back("as read");
    const std::string words = printable(record().identity.name.value_or("")) +
                              (asides.empty() ? "" : fmt::format(" ({})", joined(asides, "; ")));
    const std::string row =
        fmt::format("{:>5}{:>5}{:>9}{:>13}{:>10}{:>11}{:>8}{:>12}  {}", *index, figure(rating_.par),
                    figure(rating_.regions), figure(rating_.first_moves), figure(rating_.openings),
                    figure(rating_.solutions) + (rating_.solutions == kMostSolutions ? "+" : ""),
                    figure(rating_.greedy), figure(rating_.one_region), trim(words));
    return row.substr(0, row.find_last_not_of(' ') + 1) + "\n";
  }

 protected:
  render::Caption own_caption() const override {
    render::Caption caption = render::rating_caption(
        record().board, with_player_names(record().clues, formats::flood_options(record())), rating_,
        stated_par(record()));
    caption.remark = status() == Status::infeasible
                         ? "impossible"
                         : render::par_text(rating_.lower_bound, rating_.count, stated_par(record()));
    return caption;
  }

 private:
  Rating rating_;
};

}  // namespace

ResultPointer pose_review(Record&& record, const Request& request) {
  if (!record.settings.moves) fail("review needs {}, or \"moves\" in the record", option("moves"));
  return std::make_unique<Reviewed>(std::move(record), request);
}

ResultPointer pose_rate(Record&& record, const Request& request) {
  formats::moves_of(record);  // Refuses an origin or a move that the board lacks.
  return std::make_unique<Rated>(std::move(record), request);
}

}  // namespace minpaint::commands
