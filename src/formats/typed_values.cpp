#include "formats/typed_values.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <utility>

#include "board/places.hpp"
#include "board/size.hpp"
#include "formats/input_limits.hpp"
#include "formats/vertex_names.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

std::optional<std::pair<std::string_view, std::string_view>> halves(std::string_view text,
                                                                    std::string_view between) {
  const std::size_t at = text.find(between);
  if (at == std::string_view::npos) return std::nullopt;
  return std::pair(text.substr(0, at), text.substr(at + between.size()));
}

OriginChoice parse_place(std::string_view text, std::string_view subject) {
  text = trim(text, " ()[]");
  if (const auto parts = halves(text, ",")) {
    return {OriginChoice::Kind::cell,
            {parse_count(parts->first, fmt::format("the row of {}", subject)),
             parse_count(parts->second, fmt::format("the column of {}", subject))}};
  }
  return {OriginChoice::Kind::vertex, {0, parse_count(text, subject)}};
}

// Takes text up to one of `ends` outside quotes, and drops the quotes.
std::string take_word(std::string_view& text, std::string_view ends, std::string_view subject) {
  std::string word;
  if (!text.empty() && is_one_of(text.front(), "\"'")) {
    const std::size_t close = text.find(text.front(), 1);
    if (close == std::string_view::npos) fail("{} has a quote that is not closed", subject);
    word = text.substr(1, close - 1);
    text.remove_prefix(close + 1);
  } else {
    word = text.substr(0, text.find_first_of(ends));
    text.remove_prefix(word.size());
  }
  return word;
}

}  // namespace

Size parse_size(std::string_view text, std::string_view subject) {
  const std::string folded = fold_case(trim(text));
  if (folded.empty() || !is_digit(folded.front()) || !is_digit(folded.back()))
    fail("{} must be ROWSxCOLS, such as 14x14; not {}", subject, quote(text));
  const auto [rows, cols] = halves(folded, contains(folded, "×") ? "×" : "x")
                                .value_or(std::pair<std::string_view, std::string_view>(folded, folded));
  const Size size = {parse_count(rows, fmt::format("the rows of {}", subject), 1),
                     parse_count(cols, fmt::format("the columns of {}", subject), 1)};
  if (static_cast<std::uint64_t>(size.rows) * size.cols > kMostCells)
    fail("{} is over the limit of {} cells", subject, kMostCells);
  return size;
}

Range parse_range(std::string_view text, std::string_view subject) {
  text = trim(text);
  for (const std::string_view between : {"-", "–", ".."}) {
    const auto ends = halves(text, between);
    if (!ends || ends->first.empty()) continue;
    const Range range = {parse_count(ends->first, subject), parse_count(ends->second, subject)};
    if (range.least > range.most) fail("{} must rise, as 3-8 does; not {}", subject, quote(text));
    return range;
  }
  const int only = parse_count(text, subject);
  return {only, only};
}

OriginChoice parse_origin(std::string_view text, std::string_view subject) {
  const std::string name = fold_case(trim(text));
  for (const auto& [known, kind] : kOriginNames) {
    if (name == known) return {kind};
  }
  if (name.empty() || contains(name, ",") || is_digit(name.front()) || is_one_of(name.front(), "([-"))
    return parse_place(name, subject);
  return {OriginChoice::Kind::vertex, {}, json_string(trim(text))};
}

Box parse_box(std::string_view text, std::string_view subject) {
  const std::vector<std::string_view> parts = split(text, ", ");
  if (parts.size() != 4) fail("{} must be X,Y,WIDTH,HEIGHT in pixels, not {}", subject, quote(text));
  const auto part = [&](int index, int least) { return parse_count(parts[index], subject, least); };
  return {part(0, 0), part(1, 0), part(2, 1), part(3, 1)};
}

Color parse_color(std::string_view text, std::string_view subject) {
  Color color{std::string(trim(text))};
  require_color(color, std::string(subject));
  if (!is_utf8(color.name)) fail("{} is not UTF-8: {}", subject, quote(text));
  return color;
}

std::vector<Color> parse_colors(std::string_view text, std::string_view subject) {
  text = trim(text, " []");
  std::vector<Color> colors;
  for (const std::string_view name : split(text, contains(text, ",") ? "," : kSpaces))
    colors.push_back(parse_color(trim(name, " \"'"), fmt::format("a color of {}", subject)));
  if (colors.empty()) fail("{} has no colors", subject);
  return colors;
}

std::vector<GivenMove> parse_clicks(std::string_view text, std::string_view subject) {
  constexpr std::string_view kBetween = " \t\n\r,;";
  std::vector<GivenMove> clicks;
  while (!(text = text.substr(std::min(text.find_first_not_of(kBetween), text.size()))).empty()) {
    const std::string which = fmt::format("move {} of {}", clicks.size() + 1, subject);
    GivenMove click;
    // Looking no further than a place could reach keeps a long list of bare numbers linear.
    const std::size_t sign = text.substr(0, 32).find_first_not_of("0123456789-,() ");
    if (sign != std::string_view::npos && text[sign] == '=') {
      const OriginChoice at = parse_place(text.substr(0, sign), which);
      click.place = at.place;
      click.names_vertex = at.kind == OriginChoice::Kind::vertex;
      text = trim(text.substr(sign + 1));
    } else if (const std::size_t end = text.find_first_of("= \t\n\r,;\"'");
               end > 0 && end < text.size() && text[end] == '=') {
      click = {.place = Place{}, .names_vertex = true, .name = json_string(text.substr(0, end))};
      text = trim(text.substr(end + 1));
    }
    if (!clicks.empty() && clicks.front().place.has_value() != click.place.has_value())
      fail("{}: write every move as ROW,COL=COLOR, or every move as a bare color", which);
    click.color = parse_color(take_word(text, kBetween, which), "the color of " + which);
    if (!click.place && contains(click.color.name, "=")) fail("{} must be ROW,COL=COLOR", which);
    clicks.push_back(std::move(click));
  }
  return clicks;
}

std::string clicks_text(const Board& board, const std::vector<Move>& moves, bool are_bare) {
  const auto place_text = [&](Place place) {
    if (board.tiling() != Tiling::graph) return fmt::format("{},{}", place.row, place.col);
    if (board.vertex_names().empty()) return std::to_string(place.col);
    return std::string(trim(bare_name(board.vertex_names()[place.col]), "[]"));
  };
  std::string text;
  for (const auto& [place, color] : moves) {
    if (!text.empty()) text += ' ';
    if (!are_bare) text.append(place_text(place)) += '=';
    const char* const mark = contains(color.name, "\"") ? "'" : "\"";
    const bool is_plain = color.name.find_first_of(" \t\n\r,;\"'") == std::string::npos;
    text.append(is_plain ? "" : mark).append(color.name).append(is_plain ? "" : mark);
  }
  return text;
}

}  // namespace minpaint::formats
