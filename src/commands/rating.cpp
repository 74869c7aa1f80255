// The commands `review` and `rate`.
#include "commands/request.hpp"
#include "commands/rule.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "render/as_seen.hpp"
#include "render/terminal/flood.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;
using render::as_seen;

template <class Found>
void add_ending(JsonObject& object, const Found& found, const std::string& summary) {
  if (found.stopped) object.string("stopped", formats::name_of(*found.stopped));
  object.decimal("seconds", found.seconds, 6).string("summary", summary);
}

template <class Found>
Found recall_ending(formats::Value saved) {
  Found found;
  if (const auto status = formats::find_member(saved, "status"))
    found.status = formats::parse_name<Status>(status->text(), "status");
  if (const auto stop = formats::find_member(saved, "stopped"))
    found.stopped = formats::parse_name<Stop>(stop->text(), "stopped");
  return found;
}

std::optional<int> count_in(formats::Value object, std::string_view key) {
  const std::optional<formats::Value> value = formats::find_member(object, key);
  return value ? std::optional(formats::count_of(*value, key)) : std::nullopt;
}

class Reviewed : public Result {
 public:
  Reviewed(Record&& given, Review review)
      : Result(std::move(given)), options_(formats::flood_options(record())), review_(std::move(review)) {}

  Status status() const override { return review_.status; }

 protected:
  render::Caption own_caption() const override {
    return render::review_caption(record().board, as_seen(record().clues, options_), review_, click());
  }

  void add_keys(JsonObject& object) const override {
    add_rule(object.string("status", formats::name_of(status())), record().settings);
    object.integer("par", review_.par)
        .integer("count", review_.steps.size())
        .boolean("solved", review_.solved);
    object.raw("steps", json_list(review_.steps, [&](const ReviewStep& step) { return step_json(step); }));
    add_ending(object, review_, headline());
  }

  std::string details(const render::TerminalStyle& style) const override {
    return render::review_text(as_seen(record().clues, record().board), seen(), style, click());
  }

  std::vector<render::Step> steps() const override {
    return render::review_steps(as_seen(record().clues, record().board), seen(), click());
  }

 private:
  render::Click click() const { return click_in(record(), options_); }

  Review seen() const {
    Review review = review_;
    for (ReviewStep& step : review.steps) {
      step.move.color = as_seen(record().clues, step.move.color);
      if (step.better) step.better->color = as_seen(record().clues, step.better->color);
    }
    return review;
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
};

class Rated : public Result {
 public:
  Rated(Record&& record, const Rating& rating) : Result(std::move(record)), rating_(rating) {}

  Status status() const override { return rating_.status; }

  // In a batch, a row under the command's `table_heading`.
  std::string text(const render::TerminalStyle& style, std::optional<std::size_t> index) const override {
    if (!index) return Result::text(style, index);
    const auto figure = [](const auto& value) { return value ? std::to_string(*value) : "-"; };
    std::vector<std::string> asides;
    if (!rating_.par || stated_par(record()).value_or(*rating_.par) != rating_.par)
      asides.push_back(remark());
    if (rating_.stopped) asides.push_back(fmt::format("stopped at {}", render::stop_text(*rating_.stopped)));
    if (!record().clues.doubts.empty()) asides.emplace_back("as read");
    const std::string words = printable(record().identity.name.value_or("")) +
                              (asides.empty() ? "" : fmt::format(" ({})", joined(asides, "; ")));
    const std::string row =
        fmt::format("{:>5}{:>5}{:>9}{:>13}{:>10}{:>11}{:>8}  {}", *index, figure(rating_.par),
                    figure(rating_.regions), figure(rating_.first_moves), figure(rating_.openings),
                    figure(rating_.solutions) + (rating_.solutions == kMostSolutions ? "+" : ""),
                    figure(rating_.greedy), trim(words));
    return row.substr(0, row.find_last_not_of(' ') + 1) + "\n";
  }

 protected:
  render::Caption own_caption() const override {
    return render::rating_caption(record().board, as_seen(record().clues, formats::flood_options(record())),
                                  rating_, stated_par(record()));
  }

  void add_keys(JsonObject& object) const override {
    add_rule(object.string("status", formats::name_of(status())), record().settings);
    object.integer("par", rating_.par).integer("stated_par", stated_par(record()));
    object.integer("regions", rating_.regions).integer("first_moves", rating_.first_moves);
    object.integer("openings", rating_.openings).integer("solutions", rating_.solutions);
    object.integer("greedy", rating_.greedy).integer("lower_bound", rating_.lower_bound);
    add_ending(object.integer("count", rating_.count), rating_, headline());
  }

  std::vector<render::Step> steps() const override {
    return render::flood_steps(as_seen(record().clues, formats::position_after_moves(record()).board), {});
  }

  std::string remark() const override {
    return status() == Status::infeasible
               ? "impossible"
               : render::par_text(rating_.lower_bound, rating_.count, stated_par(record()));
  }

 private:
  Rating rating_;
};

}  // namespace

ResultPointer run_review(Record&& record, const Request& /*request*/, const Context& context) {
  if (!record.settings.moves) fail("review needs {}, or \"moves\" in the record", option("moves"));
  Review found =
      review(record.board, formats::moves_of(record), formats::flood_options(record), context.limits_left());
  found.seconds = context.seconds_spent();
  return std::make_unique<Reviewed>(std::move(record), std::move(found));
}

ResultPointer recall_review(Record&& record, formats::Value saved) {
  auto found = recall_ending<Review>(saved);
  const std::vector<Move> moves = formats::moves_of(record);
  found.par = count_in(saved, "par");
  found.solved = replay(record.board, moves, formats::flood_options(record)).solved;
  const std::optional<formats::Value> steps = formats::find_member(saved, "steps");
  if (!steps || steps->size() != moves.size()) fail("the review is of other moves");
  for (const formats::Value step : *steps) {
    std::optional<Move> better;
    if (const auto move = formats::find_member(step, "better"))
      better = formats::moves_of(record, {formats::click_of(*move, "better")}).front();
    found.steps.push_back({moves[found.steps.size()], count_in(step, "left"), count_in(step, "lost"), better,
                           formats::find_member(step, "dead_end").has_value()});
  }
  return std::make_unique<Reviewed>(std::move(record), std::move(found));
}

ResultPointer run_rate(Record&& record, const Request& /*request*/, const Context& context) {
  const formats::Position position = formats::position_after_moves(record);
  Rating found = rate(position.board, position.options, context.limits_left());
  found.seconds = context.seconds_spent();
  return std::make_unique<Rated>(std::move(record), found);
}

ResultPointer recall_rate(Record&& record, formats::Value saved) {
  auto found = recall_ending<Rating>(saved);
  found.par = count_in(saved, "par");
  found.lower_bound = count_in(saved, "lower_bound").value_or(0);
  found.count = count_in(saved, "count");
  found.regions = count_in(saved, "regions");
  found.first_moves = count_in(saved, "first_moves");
  found.openings = count_in(saved, "openings");
  found.solutions = count_in(saved, "solutions");
  found.greedy = count_in(saved, "greedy");
  return std::make_unique<Rated>(std::move(record), found);
}

}  // namespace minpaint::commands
