#include "commands/csv.hpp"

#include <algorithm>

#include "board/places.hpp"
#include "commands/problem.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "formats/move_text.hpp"
#include "formats/names.hpp"
#include "formats/position.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::commands {
namespace {

constexpr std::string_view kBoardColumns = "rows cols tiling colors rule target origin";

// A formula, a number, a date or a truth value, to a spreadsheet.
bool is_taken_for_a_value(std::string_view text) {
  if (text.empty()) return false;
  if (is_ascii(text.substr(0, 1)) && !is_letter(text.front())) return true;
  const std::string folded = fold_case(text);
  const auto starts = [&](std::string_view start) { return folded.starts_with(start); };
  const bool is_date =
      std::ranges::any_of(split("jan feb mar apr may jun jul aug sep oct nov dec", " "), starts) &&
      is_digit(text.back());
  return is_date || folded == "true" || folded == "false" ||
         std::ranges::any_of(split("＝ ＋ － ＠", " "), starts);
}

std::string quoted_field(std::string_view text) {
  if (text.find_first_of("\"',; ") == std::string::npos) return std::string(text);
  std::string field = "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

// An apostrophe before it keeps it text.
std::string text_field(std::string_view given) {
  const std::string text = printable(given);
  return quoted_field(is_taken_for_a_value(text) ? "'" + text : text);
}

// Moves with their places are never taken for a value, so they need no apostrophe.
std::string moves_field(const Command& command, const formats::Record& record, formats::Value given) {
  const std::vector<Move> moves = formats::moves_of(record, formats::clicks_of(given));
  const std::string bare = formats::clicks_text(record.board, moves, true);
  const bool is_bare = rule_name(command, record.settings) == "fixed" && !is_taken_for_a_value(bare);
  return quoted_field(is_bare ? bare : formats::clicks_text(record.board, moves, false));
}

std::string codes_field(std::optional<formats::Value> notes) {
  std::vector<std::string_view> codes;
  if (notes) {
    for (const formats::Value note : *notes) codes.push_back(formats::text_at(note, "code"));
  }
  return quoted_field(joined(codes, " "));
}

std::string field_of(std::optional<formats::Value> value) {
  if (!value) return {};
  return value->is(formats::Kind::string) ? text_field(value->text()) : value->json();
}

std::string board_fields(const Command& command, const formats::Record& record) {
  const Board& board = record.board;
  const formats::Settings& settings = record.settings;
  const std::string shape = fmt::format("{},{},{},{}", board.rows(), board.cols(),
                                        formats::name_of(board.tiling()), render::colors_on(board));
  if (command.solves == "stencil") return fmt::format("{},{},,", shape, rule_name(command, settings));
  const FloodOptions rule = formats::flood_options(record);
  const auto* const origin = std::get_if<Place>(&rule.origin);
  std::string target;
  if (rule.target) target = rule.target->is_number ? rule.target->name : text_field(rule.target->name);
  return fmt::format("{},{},{},{}", shape, rule_name(command, settings), target,
                     origin == nullptr ? "" : text_field(describe(board, *origin)));
}

}  // namespace

std::string csv_heading(const Command& command) {
  return joined(
             split(fmt::format("index name {} {} error game problem notes", kBoardColumns, command.columns),
                   " "),
             ",") +
         "\n";
}

std::string csv_row(const Command& command, const formats::Record* board, std::string_view result) {
  const formats::Tree tree = formats::parse_json(result);
  const auto member = [&](std::string_view key) { return formats::find_member(tree.root(), key); };
  std::vector<std::string> fields = {field_of(member("index")), field_of(member("name"))};
  const bool has_board = board != nullptr && !member("error");
  fields.push_back(has_board ? board_fields(command, *board)
                             : std::string(std::ranges::count(kBoardColumns, ' '), ','));
  for (const std::string_view key : split(command.columns, " ")) {
    const std::optional<formats::Value> value = member(key);
    fields.push_back(key == "moves" && value && has_board ? moves_field(command, *board, *value)
                                                          : field_of(value));
  }
  fields.push_back(field_of(member("error")));
  fields.push_back(field_of(member("game")));
  fields.emplace_back(formats::text_at(tree.root(), "problem"));
  fields.push_back(codes_field(member("notes")));
  return joined(fields, ",") + "\n";
}

}  // namespace minpaint::commands
