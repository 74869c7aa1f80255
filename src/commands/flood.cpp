// The commands `flood` and `replay`.
#include "render/terminal/flood.hpp"
#include "commands/request.hpp"
#include "commands/rule.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "formats/typed_values.hpp"
#include "render/as_seen.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;
using render::as_seen;

std::string steps_text(const Record& record, const formats::Position& start, const std::vector<Move>& moves,
                       const render::TerminalStyle& style) {
  return render::steps_text(as_seen(record.clues, start.board), as_seen(record.clues, moves), style,
                            click_in(record, start.options));
}

std::vector<render::Step> steps_of(const Record& record, const formats::Position& start,
                                   const std::vector<Move>& moves) {
  return render::flood_steps(as_seen(record.clues, start.board), as_seen(record.clues, moves),
                             click_in(record, start.options));
}

std::string_view why_uncertified(const FloodResult& solved) {
  if (solved.uncertified == Stop::time) return "the time limit came first";
  if (solved.uncertified == Stop::memory) return "it does not fit in the memory limit";
  return solved.uncertified == Stop::size ? "the board or its proof is too large for the checker"
                                          : "it was interrupted";
}

// How much of a solution is told.
struct Telling {
  bool is_brief = false;
  bool is_hint = false;
  bool names_rule = false;  // Released programs compare a plain result's keys, so only a resumable one does.
};

class Flooded : public Result {
 public:
  Flooded(Record&& record, formats::Position position, FloodResult solved, Telling telling)
      : Result(std::move(record)),
        position_(std::move(position)),
        solved_(std::move(solved)),
        telling_(telling) {}

  Status status() const override { return solved_.status; }
  std::string answer_json() const override {
    return status() == Status::optimal ? std::to_string(solved_.count()) : "";
  }
  std::string_view certificate() const override { return solved_.certificate; }
  std::vector<Diagnostic> notes() const override {
    const std::optional<std::string>& name = record().identity.name;
    const auto for_name = [&] { return name ? fmt::format(" for {}", quote(*name)) : ""; };
    std::vector<Diagnostic> notes;
    if (position_.options.certificate && certificate().empty())
      notes.emplace_back(fmt::format("there is no certificate{}: {}", for_name(), why_uncertified(solved_)));
    const std::optional<int> stated = stated_par(record());
    if (stated && status() == Status::optimal && stated != solved_.count())
      notes.emplace_back(remark() + for_name());
    return notes;
  }

  std::string text(const render::TerminalStyle& style, std::optional<std::size_t> index) const override {
    if (!telling_.is_brief) return Result::text(style, index);
    const std::string moves = printable(brief(as_seen(record().clues, told_moves())));
    return title_of(record().identity, index) + headline() + "\n" + moves + (moves.empty() ? "" : "\n");
  }

 protected:
  render::Caption own_caption() const override {
    return render::flood_caption(position_.board, as_seen(record().clues, position_.options), solved_,
                                 click_in(record(), position_.options));
  }

  void add_keys(JsonObject& object) const override {
    add_verdict(object, solved_, solved_.count());
    if (telling_.names_rule) add_rule(object, record().settings);
    if (position_.options.certificate) object.boolean("certified", !certificate().empty());
    if (const auto& limit = record().move_limit)
      object.integer("limit", limit->limit).integer("played", limit->played);
    if (solved_.final_color) object.raw("final_color", formats::color_json(*solved_.final_color));
    if (solved_.origin) object.raw("origin", formats::place_json(record(), *solved_.origin));
    object.decimal("seconds", solved_.seconds, 6).integer("states", solved_.states);
    object.integer("memory_bytes", solved_.memory_bytes);
    if (has_answer()) object.raw("moves", formats::moves_json(record(), solved_.moves));
    if (has_answer() && telling_.is_brief) object.string("brief", brief(told_moves()));
    if (gives_hint()) object.raw("hint", formats::move_json(record(), solved_.moves.front()));
  }

  std::string details(const render::TerminalStyle& style) const override {
    if (!gives_hint())
      return render::history_text(record()) + steps_text(record(), position_, solved_.moves, style);
    return render::history_text(record()) + render::hint_text(as_seen(record().clues, position_.board),
                                                              as_seen(record().clues, told_moves()).front(),
                                                              style, click_in(record(), position_.options));
  }

  std::vector<render::Step> steps() const override { return steps_of(record(), position_, told_moves()); }

  std::string remark() const override {
    if (status() == Status::infeasible) return own_caption().verdict;
    return render::par_text(solved_.lower_bound, has_answer() ? std::optional(solved_.count()) : std::nullopt,
                            stated_par(record()));
  }

 private:
  bool gives_hint() const { return telling_.is_hint && !solved_.moves.empty(); }
  std::vector<Move> told_moves() const {
    return gives_hint() ? std::vector{solved_.moves.front()} : solved_.moves;
  }
  std::string brief(const std::vector<Move>& moves) const {
    return formats::clicks_text(record().board, moves, rule_name(record().settings) == "fixed");
  }

  formats::Position position_;
  FloodResult solved_;
  Telling telling_;
};

class Replayed : public Result {
 public:
  explicit Replayed(Record&& given)
      : Result(std::move(given)),
        moves_(formats::moves_of(record())),
        options_(formats::flood_options(record())),
        end_(replay(record().board, moves_, options_)) {}

  std::string answer_json() const override { return formats::cells_json(end_.board); }

 protected:
  render::Caption own_caption() const override {
    return render::replay_caption(moves_, as_seen(record().clues, options_), end_,
                                  click_in(record(), options_));
  }

  void add_keys(JsonObject& object) const override {
    formats::add_cells(object.boolean("solved", end_.solved).integer("count", moves_.size()), end_.board);
  }

  std::string details(const render::TerminalStyle& style) const override {
    return steps_text(record(), {record().board, options_}, moves_, style);
  }

  std::vector<render::Step> steps() const override {
    return steps_of(record(), {record().board, options_}, moves_);
  }

 private:
  std::vector<Move> moves_;
  FloodOptions options_;
  ReplayResult end_;
};

}  // namespace

ResultPointer run_flood(Record&& record, const Request& request, const Context& context) {
  formats::Position position = formats::position_after_moves(record);
  position.options.certificate = request.has("certificate");
  FloodResult solved = flood(position.board, position.options, context.limits_left());
  if (record.identity.name && !solved.certificate.empty())
    solved.certificate.insert(1, fmt::format(R"("name":{},)", json_string(*record.identity.name)));
  solved.seconds = context.seconds_spent();
  return std::make_unique<Flooded>(std::move(record), std::move(position), std::move(solved),
                                   Telling{request.has("brief"), request.has("hint"), request.has("resume")});
}

ResultPointer recall_flood(Record&& record, formats::Value saved) {
  formats::Position position = formats::position_after_moves(record);
  FloodResult solved;
  formats::for_each_member(saved, [&](std::string_view key, formats::Value value) {
    recall_verdict(solved, key, value);
    if (key == "moves") solved.moves = formats::moves_of(record, formats::clicks_of(value));
  });
  if (!solved.moves.empty()) solved.origin = solved.moves.front().place;
  return std::make_unique<Flooded>(std::move(record), std::move(position), std::move(solved),
                                   Telling{.is_hint = formats::find_member(saved, "hint").has_value()});
}

ResultPointer run_replay(Record&& record, const Request& /*request*/, const Context& /*context*/) {
  if (!record.settings.moves) fail("replay needs {}, or \"moves\" in the record", option("moves"));
  return std::make_unique<Replayed>(std::move(record));
}

}  // namespace minpaint::commands
