#include "formats/move_text.hpp"

#include <algorithm>

#include "formats/json/parser.hpp"
#include "formats/json/values.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::string_view kBetweenMoves = " \t\n\r,;";

bool starts_quoted(std::string_view text) {
  return !text.empty() && is_one_of(text.front(), "\"'");
}

// Takes a name in quotes. Only double quotes have escapes.
std::string take_quoted(std::string_view& text, std::string_view subject) {
  std::size_t close = 1;
  while (close < text.size() && text[close] != text.front())
    close += text.front() == '"' && text[close] == '\\' ? 2 : 1;
  if (close >= text.size()) fail("{} has a quote that is not closed", subject);
  const std::string_view whole = text.substr(0, close + 1);
  text.remove_prefix(whole.size());
  const bool has_escapes = whole.front() == '"' && contains(whole, "\\");
  return has_escapes ? std::string(parse_json(whole).root().text()) : std::string(whole.substr(1, close - 1));
}

std::optional<int> number_in(std::string_view text) {
  text = trim(text);
  if (text.empty() || text.size() > 9 || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  return std::stoi(std::string(text));
}

std::optional<Place> plain_pair(std::string_view text) {
  text = trim(text, " ()[]");
  const std::optional<int> row =
      contains(text, ",") ? number_in(text.substr(0, text.find(','))) : std::nullopt;
  const std::optional<int> col = number_in(text.substr(text.find(',') + 1));
  return row && col ? std::optional(Place{*row, *col}) : std::nullopt;
}

// The text before the next "=" outside quotes, if there is one.
std::optional<std::string_view> take_place(std::string_view& text, std::string_view subject) {
  std::string_view rest = text;
  if (starts_quoted(rest)) {
    take_quoted(rest, subject);
    if (!trim(rest).starts_with('=')) return std::nullopt;
  }
  const std::size_t sign = rest.find_first_of("=\"");
  if (sign == std::string_view::npos || rest[sign] != '=') return std::nullopt;
  const std::string_view place = text.substr(0, text.size() - rest.size() + sign);
  text = trim(rest.substr(sign + 1));
  return place;
}

Color take_color(std::string_view& text, const std::string& which) {
  const bool is_quoted = starts_quoted(text);
  std::string name =
      is_quoted ? take_quoted(text, which) : std::string(text.substr(0, text.find_first_of(kBetweenMoves)));
  if (!is_quoted) text.remove_prefix(name.size());
  if (name.empty()) fail("the color of {} is empty: it must be a color", which);
  if (!is_utf8(name)) fail("the color of {} is not UTF-8: {}", which, quote(name));
  return {std::move(name)};
}

// An ending such as ".png" would make the line look like a file's name.
std::string color_text(const std::string& name) {
  const bool is_plain = name.find_first_of(" ,;\"'=[{") == std::string::npos && printable(name) == name &&
                        (!contains(name, ".") || is_digit(name.back()));
  return is_plain ? name : json_string(name);
}

std::string place_text(const Board& board, Place place) {
  if (board.tiling() != Tiling::graph) return fmt::format("{},{}", place.row, place.col);
  if (board.vertex_names().empty()) return std::to_string(place.col);
  const std::string& json = board.vertex_names()[place.col];
  if (json.starts_with('[') && plain_pair(json)) return std::string(trim(json, "[]"));
  const std::string name = bare_name(json);
  const auto is_plain = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  return !name.empty() && std::ranges::all_of(name, is_plain) ? name : json_string(name);
}

}  // namespace

OriginChoice parse_place(std::string_view text, std::string_view subject) {
  text = trim(text);
  if (const std::optional<Place> cell = plain_pair(text)) return {OriginChoice::Kind::cell, *cell};
  // As a program would print it, since "007" is a name.
  if (const auto vertex = number_in(text); vertex && std::to_string(*vertex) == text)
    return {OriginChoice::Kind::vertex, {0, *vertex}};
  const std::string name = starts_quoted(text) ? take_quoted(text, subject) : std::string(text);
  return {OriginChoice::Kind::vertex, {}, json_string(name)};
}

std::vector<GivenMove> parse_clicks(std::string_view text, std::string_view subject) {
  std::vector<GivenMove> clicks;
  while (!(text = text.substr(std::min(text.find_first_not_of(kBetweenMoves), text.size()))).empty()) {
    const std::string which = fmt::format("move {} of {}", clicks.size() + 1, subject);
    GivenMove click;
    // Only the first of some bare colors is searched for a place, which keeps a long list linear.
    const bool has_places = clicks.empty() || clicks.front().place;
    if (const std::optional<std::string_view> place = has_places ? take_place(text, which) : std::nullopt) {
      const OriginChoice at = parse_place(*place, which);
      click = {.place = at.place, .names_vertex = at.kind == OriginChoice::Kind::vertex, .name = at.name};
    }
    const bool is_quoted = starts_quoted(text);
    click.color = take_color(text, which);
    if (!click.place && ((has_places && !clicks.empty()) || (!is_quoted && contains(click.color.name, "="))))
      fail("{}: write every move as ROW,COL=COLOR, or every move as a bare color", which);
    clicks.push_back(std::move(click));
  }
  return clicks;
}

std::string clicks_text(const Board& board, const std::vector<Move>& moves, bool are_bare) {
  std::string text;
  for (const auto& [place, color] : moves) {
    if (!text.empty()) text += ' ';
    if (!are_bare) text.append(place_text(board, place)) += '=';
    text += color_text(color.name);
  }
  return text;
}

MoveLists read_moves(Source source, const std::string& encoding) {
  Input input(std::move(source), encoding);
  const std::string_view text = trim(input.take_all());
  if (!text.starts_with('{') && !text.starts_with('[')) return {parse_clicks(text, "the list")};
  const bool is_batch = text.starts_with('{') && contains(text, "}\n{");
  MoveLists lists;
  for (const std::string_view json : is_batch ? split(text, "\n") : std::vector{text}) {
    const Tree tree = parse_json(json, lists.size() + 1);
    const std::optional<Value> moves =
        text.starts_with('{') ? find_member(tree.root(), "moves") : tree.root();
    if (!moves && !is_batch) fail("the saved result has no \"moves\"");
    lists.emplace_back();
    if (moves)
      lists.back() = at_line(text.starts_with('{') ? lists.size() : 0, [&] { return clicks_of(*moves); });
  }
  return lists;
}

}  // namespace minpaint::formats
