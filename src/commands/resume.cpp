#include "commands/resume.hpp"

#include <algorithm>
#include <limits>

#include "commands/problem.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "text/numbers.hpp"

namespace minpaint::commands {
namespace {

using formats::find_member;
using formats::text_at;
using formats::Value;
using Use = SavedResult::Use;

double number_at(Value object, std::string_view key) {
  return find_member(object, key) ? parse_seconds(text_at(object, key), key) : 0;
}

// An error is none, nor is a limit that came before the board was read.
bool is_answer(Value saved) {
  return find_member(saved, "lower_bound").has_value();
}

// Moves are replayed even under the right digest, which leaves out the names that they use for vertices.
bool could_be_of(const Result& posed, Value saved) {
  const formats::Record& board = posed.record();
  if (find_member(saved, "summary").has_value() != (posed.command().name == "rate")) return false;
  const std::optional<Value> moves = find_member(saved, "moves");
  if (!moves) return true;
  const formats::FloodInput position = formats::position_after_moves(board);
  return replay(position.board, formats::moves_of(board, formats::clicks_of(*moves)), position.options)
      .solved;
}

// What a line with no digest does say must agree, whoever vouches for it.
bool agrees_with(const Result& posed, Value saved) {
  const formats::Settings& settings = posed.record().settings;
  const std::string_view rule = rule_name(posed.command(), settings);
  if (text_at(saved, "name") != posed.record().identity.name.value_or("")) return false;
  if (!find_member(saved, "rule")) return !find_member(saved, "origin") || rule != "free";
  return text_at(saved, "rule") == rule && text_at(saved, "target") == settings.target.value_or(Color()).name;
}

bool may_do_better(const Request& request, Value saved, Resuming resuming) {
  const std::string_view stopped = text_at(saved, "stopped");
  const double seconds = request.get<double>("time_limit").value_or(0);
  // Without its limit, the time that it took tells roughly what that was.
  const double old_seconds = find_member(saved, "time_limit") ? number_at(saved, "time_limit") + 1e-6
                                                              : number_at(saved, "seconds") * 1.1 + 0.3;
  if ((stopped == "time" || find_member(saved, "time_limit")) && (seconds == 0 || seconds > old_seconds))
    return true;
  if ((stopped == "memory" || find_member(saved, "memory_limit")) &&
      static_cast<double>(resuming.memory_limit) > number_at(saved, "memory_limit"))
    return true;
  return stopped == "interrupt" || (request.has("certificate") && !find_member(saved, "certified"));
}

std::string restated(const Reply& posed, Value saved) {
  JsonObject object = open_json(posed.index, posed.identity);
  formats::for_each_member(saved, [&](std::string_view key, Value value) {
    if (std::ranges::count(split("index name meta rule target game problem", " "), key) == 0)
      object.raw_under_any_key(key, value.json());
  });
  add_problem(object, posed.result->command(), posed.result->record());
  return close_json(object, posed.identity);
}

double gap_in(std::string_view line) {
  const formats::Tree tree = formats::parse_json(line);
  const std::string_view status = text_at(tree.root(), "status");
  if (status == "optimal" || status == "infeasible") return -1;
  return status == "feasible" ? number_at(tree.root(), "count") - number_at(tree.root(), "lower_bound")
                              : std::numeric_limits<double>::infinity();
}

}  // namespace

SavedResult judge_saved(const Request& request, const Reply& posed, const std::string& line,
                        Resuming resuming) try {
  const formats::Tree tree = formats::parse_json(line);
  const Value saved = tree.root();
  const std::string status(text_at(saved, "status"));
  if (status.empty()) return {};
  if (!is_answer(saved))
    return {posed.failure ? Use::keep : Use::solve_again, posed.failure ? posed.json(spell_as_flag) : "",
            "error"};
  if (!posed.result || !could_be_of(*posed.result, saved)) return {};
  const std::string_view digest = text_at(saved, "problem");
  if (digest.empty() ? !agrees_with(*posed.result, saved)
                     : digest != problem_digest(request.command(), posed.result->record()))
    return {};
  if (digest.empty() && !resuming.is_vouched) return {Use::unvouched};
  const std::optional<Value> meta = find_member(saved, "meta");
  const bool is_current = !digest.empty() && text_at(saved, "name") == posed.identity.name.value_or("") &&
                          (meta ? meta->json() : "") == posed.identity.meta;
  return {may_do_better(request, saved, resuming) ? Use::solve_again : Use::keep,
          is_current ? line : restated(posed, saved), status, text_at(saved, "certified") == "true"};
} catch (const InputError&) {
  return {};
}

// A certificate is too long to parse for this. Only `meta`, which comes last, can hold another such key.
std::string_view digest_in(std::string_view line) {
  constexpr std::string_view kKey = R"(,"problem":")";
  const std::size_t at = line.find(kKey);
  return at == std::string_view::npos || contains(line.substr(0, at), R"(,"meta":)")
             ? ""
             : line.substr(at + kKey.size(), 32);
}

bool may_replace(std::string_view earlier, std::string_view later) {
  if (!digest_in(earlier).empty()) return digest_in(earlier) == digest_in(later);
  return !digest_in(later).empty() || !contains(earlier, R"(,"lower_bound":)");
}

bool proves_less(std::string_view later, std::string_view earlier) {
  return !may_replace(earlier, later) || gap_in(later) > gap_in(earlier);
}

}  // namespace minpaint::commands
