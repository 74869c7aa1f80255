// The commands `flood` and `replay`.
#include "render/terminal/flood.hpp"
#include "board/places.hpp"
#include "commands/problem.hpp"
#include "commands/result.hpp"
#include "formats/json/writer.hpp"
#include "formats/move_text.hpp"
#include "formats/position.hpp"
#include "render/player_names.hpp"

namespace minpaint::commands {
namespace {

using formats::Record;
using render::with_player_names;

std::string steps_text(const Record& record, const formats::FloodInput& start, const std::vector<Move>& moves,
                       const render::TerminalStyle& style) {
  return render::steps_text(with_player_names(record.clues, start.board),
                            with_player_names(record.clues, moves), style, click_in(record, start.options));
}

std::string_view why_uncertified(const FloodResult& solved) {
  if (solved.uncertified == Stop::time) return "the time limit came first";
  if (solved.uncertified == Stop::memory) return "it does not fit in the memory limit";
  return solved.uncertified == Stop::size ? "the board or its proof is too large for the checker"
                                          : "it was interrupted";
}

std::string why_json(const Record& record, const Why& why) {
  using Kind = Why::Kind;
  JsonObject object;
  if (why.kind) object.string("kind", formats::name_of(*why.kind));
  if (why.kind == Kind::colors) object.raw("colors", json_list(why.colors, formats::color_json));
  if (!why.regions.empty())
    object.raw("regions",
               json_list(why.regions, [&](Place place) { return formats::place_json(record, place); }));
  if (why.distance > 0) object.integer("distance", why.distance);
  if (why.kind == Kind::distance || why.kind == Kind::origin) object.integer("extra", why.extra);
  const auto sum_json = [](const Why::Sum& sum) {
    const std::string moves = json_list(sum.moves, [](int count) { return std::to_string(count); });
    return JsonObject().raw("color", formats::color_json(sum.color)).raw("moves", moves).close();
  };
  if (!why.sums.empty()) object.raw("sums", json_list(why.sums, sum_json));
  if (why.one_region_fails) object.raw("one_region", "null");
  return object.integer("one_region", why.one_region).close();
}

class Flooded : public Result {
 public:
  Flooded(Record&& given, const Request& request)
      : Result(std::move(given), request),
        position_(formats::position_after_moves(record())),
        is_hint_(request.has("hint")) {
    if (const auto* origin = std::get_if<Place>(&position_.options.origin))
      require_cell(position_.board, *origin, "the origin");
    position_.options.certificate = request.has("certificate");
  }

  std::optional<Progress> solve(const Limits& limits, std::vector<Diagnostic>& notes) override {
    solved_ = flood(position_.board, position_.options, limits);
    certificate = std::move(solved_.certificate);
    const std::optional<std::string>& name = record().identity.name;
    const auto for_name = [&] { return name ? fmt::format(" for {}", quote(*name)) : ""; };
    if (position_.options.certificate && certificate.empty())
      notes.push_back(coded("no-certificate", fmt::format("there is no certificate{}: {}", for_name(),
                                                          why_uncertified(solved_))));
    const std::optional<int> stated = stated_par(record());
    if (stated && status() == Status::optimal && stated != solved_.count())
      notes.push_back(coded("other-par", own_caption().remark + for_name()));
    return Progress{.states = solved_.states, .memory_bytes = solved_.memory_bytes};
  }

  void explain(const Limits& limits) override {
    why_ = minpaint::explain(position_.board, position_.options, solved_, limits);
  }

  void follow(const Progress& progress) override {
    if (progress.moves != nullptr) solved_.moves = *progress.moves;
    solved_.lower_bound = progress.lower_bound;
    solved_.proof = progress.proof;
    solved_.status = progress.lower_bound == progress.count ? Status::optimal : Status::feasible;
    solved_.stopped = interrupted_unless(status() == Status::optimal);
    if (solved_.moves.empty()) return;
    solved_.final_color = solved_.moves.back().color;
    if (!std::holds_alternative<AnyRegion>(position_.options.origin))
      solved_.origin = solved_.moves.front().place;
  }

  Status status() const override { return solved_.status; }
  std::optional<Stop> limit_reached() const override {
    return solved_.stopped.value_or(Stop::max_moves) == Stop::max_moves ? solved_.uncertified
                                                                        : solved_.stopped;
  }
  std::string answer_json() const override {
    return status() == Status::optimal ? std::to_string(solved_.count()) : "";
  }

  void add_keys(JsonObject& object) const override {
    add_verdict(object, solved_, solved_.count());
    if (position_.options.certificate) object.boolean("certified", !certificate.empty());
    if (const auto& limit = record().move_limit)
      object.integer("limit", limit->limit).integer("played", limit->played);
    if (solved_.final_color) object.raw("final_color", formats::color_json(*solved_.final_color));
    if (solved_.origin) object.raw("origin", formats::place_json(record(), *solved_.origin));
    if (has_answer()) object.raw("moves", formats::moves_json(record(), solved_.moves));
    if (has_answer() && is_brief()) object.string("brief", line_of(told_moves()));
    if (gives_hint()) object.raw("hint", formats::move_json(record(), solved_.moves.front()));
    if (why_) object.raw("why", why_json(record(), *why_));
  }

 protected:
  render::Caption own_caption() const override {
    render::Caption caption =
        render::flood_caption(position_.board, with_player_names(record().clues, position_.options), solved_,
                              click_in(record(), position_.options));
    if (why_)
      render::add_why(caption, position_.board, position_.options, solved_,
                      with_player_names(record().clues, *why_));
    if (const auto& limit = record().move_limit; limit && solved_.proof != Proof::islands) {
      const auto given = static_cast<int>(formats::moves_of(record()).size());
      caption.terms = render::limit_terms(solved_, limit->limit, limit->played + given);
    }
    const std::optional<int> count = has_answer() ? std::optional(solved_.count()) : std::nullopt;
    caption.remark = status() == Status::infeasible
                         ? caption.verdict
                         : render::par_text(solved_.lower_bound, count, stated_par(record()));
    return caption;
  }

  std::string details(const render::TerminalStyle& style) const override {
    if (!gives_hint())
      return render::history_text(record()) + steps_text(record(), position_, solved_.moves, style);
    return render::history_text(record()) +
           render::hint_text(with_player_names(record().clues, position_.board),
                             with_player_names(record().clues, told_moves()).front(), style,
                             click_in(record(), position_.options));
  }

  std::string brief() const override { return line_of(with_player_names(record().clues, told_moves())); }

 private:
  bool gives_hint() const { return is_hint_ && !solved_.moves.empty(); }
  std::vector<Move> told_moves() const {
    return gives_hint() ? std::vector{solved_.moves.front()} : solved_.moves;
  }
  std::string line_of(const std::vector<Move>& moves) const {
    return formats::clicks_text(record().board, moves, rule_name(command(), record().settings) == "fixed");
  }

  formats::FloodInput position_;
  FloodResult solved_;
  std::optional<Why> why_;
  bool is_hint_;
};

class Replayed : public Result {
 public:
  Replayed(Record&& given, const Request& request)
      : Result(std::move(given), request),
        moves_(formats::moves_of(record())),
        options_(formats::flood_options(record())),
        end_(replay(record().board, moves_, options_)) {}

  std::string answer_json() const override { return formats::cells_json(end_.board); }
  void add_keys(JsonObject& object) const override {
    formats::add_cells(object.boolean("solved", end_.solved).integer("count", moves_.size()), end_.board);
    if (const auto* origin = std::get_if<Place>(&options_.origin))
      object.raw("origin", formats::place_json(record(), *origin));
  }

 protected:
  render::Caption own_caption() const override {
    return render::replay_caption(moves_, with_player_names(record().clues, options_), end_,
                                  click_in(record(), options_));
  }

  std::string details(const render::TerminalStyle& style) const override {
    return steps_text(record(), {record().board, options_}, moves_, style);
  }

 private:
  std::vector<Move> moves_;
  FloodOptions options_;
  ReplayResult end_;
};

}  // namespace

ResultPointer pose_flood(Record&& record, const Request& request) {
  return std::make_unique<Flooded>(std::move(record), request);
}

ResultPointer pose_replay(Record&& record, const Request& request) {
  if (!record.settings.moves) fail("replay needs {}, or \"moves\" in the record", option("moves"));
  return std::make_unique<Replayed>(std::move(record), request);
}

}  // namespace minpaint::commands
