#include "commands/saved_result.hpp"

#include "board/region_graph.hpp"
#include "commands/rule.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "formats/json/writer.hpp"
#include "formats/position.hpp"
#include "minpaint/replay.hpp"

namespace minpaint::commands {
namespace {

using formats::find_member;
using formats::Value;

std::string_view text_at(Value object, std::string_view key) {
  const std::optional<Value> value = find_member(object, key);
  return value ? value->text() : "";
}

// A flood that was not run with `resume` names no rule or target. It is known by its origin and its moves.
bool has_rule_of(const formats::Record& board, const FloodOptions& rule, Value saved) {
  const std::optional<Value> origin = find_member(saved, "origin");
  const auto* const place = std::get_if<Place>(&rule.origin);
  if (origin && (std::holds_alternative<AnyRegion>(rule.origin) ||
                 (place != nullptr && origin->json() != formats::place_json(board, *place))))
    return false;
  return !find_member(saved, "rule") || (text_at(saved, "rule") == rule_name(board.settings) &&
                                         text_at(saved, "target") == rule.target.value_or(Color()).name);
}

bool is_flood_of(const formats::Record& board, const formats::Position& position, Value saved) {
  const std::optional<int> most = position.options.max_moves;
  if (const std::optional<Value> given = find_member(saved, "moves")) {
    const std::vector<Move> moves = formats::moves_of(board, formats::clicks_of(*given));
    return (most ? std::ssize(moves) <= *most : text_at(saved, "stopped") != "max_moves") &&
           replay(position.board, moves, position.options).solved;
  }
  if (!find_member(saved, "proof")) return false;
  if (text_at(saved, "status") != "infeasible" || text_at(saved, "proof") == "islands") return true;
  return most && parse_count(text_at(saved, "lower_bound"), "lower_bound") > *most;
}

bool is_rating_of(const Board& board, Value saved) {
  const std::string_view regions = text_at(saved, "regions");
  return find_member(saved, "summary") &&
         (regions.empty() || regions == std::to_string(find_regions(board).graph.size()));
}

bool is_result_of(const Command& command, const formats::Record* board, Value saved) {
  const std::string_view status = text_at(saved, "status");
  if (status == "unknown" && !find_member(saved, "lower_bound")) return true;  // A limit ended the reading.
  if (board == nullptr) return status == "error";
  if (status.empty() || text_at(saved, "name") != board->identity.name.value_or("")) return false;
  if (status == "error") return true;
  const formats::Position position = formats::position_after_moves(*board);
  return has_rule_of(*board, position.options, saved) &&
         (command.name == "rate" ? is_rating_of(position.board, saved)
                                 : is_flood_of(*board, position, saved));
}

}  // namespace

std::optional<SavedResult> saved_result_of(const Command& command, const formats::Record* board,
                                           std::string line) try {
  const formats::Tree saved = formats::parse_json(line);
  if (!is_result_of(command, board, saved.root())) return std::nullopt;
  const std::string_view status = text_at(saved.root(), "status");
  return SavedResult{
      std::move(line),
      status == "error" ? std::nullopt : std::optional(formats::parse_name<Status>(status, "status")),
      text_at(saved.root(), "stopped") == "interrupt"};
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace minpaint::commands
