#include "formats/json/values.hpp"

#include <algorithm>

#include "board/places.hpp"
#include "formats/board_builder.hpp"
#include "formats/move_text.hpp"
#include "formats/reader.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

Color spelled_color(Value value) {
  if (!value.is(Kind::number)) return {std::string(value.text())};
  std::string text(value.text());
  if (const std::size_t e = text.find_first_of("eE"); e != std::string::npos && !contains(text, "."))
    text.insert(e, 1, '.');
  return {canonical_number(text).value_or(std::string(value.text())), true};
}

// Returns how many cells it has.
std::size_t add_row(BoardBuilder& builder, Value row, std::size_t index) {
  if (!row.is(Kind::list) && !row.is(Kind::string))
    fail("row {} must be a list or a string, not {}", index, quote(row.json()));
  std::size_t col = 0;
  for (std::string_view text = row.text(); !text.empty(); ++col) builder.add(take_character(text), false);
  for (const Value cell : row) {
    if (cell.text().empty() && !cell.is(Kind::null))
      fail("row {}, column {} must be a color, or null for a hole; not {}", index, col, quote(cell.json()));
    const bool is_number = cell.is(Kind::number);
    (is_number && cell.text().size() > 1) ? builder.add(spelled_color(cell).name, true)
                                          : builder.add(cell.is(Kind::null) ? "." : cell.text(), is_number);
    ++col;
  }
  return col;
}

}  // namespace

bool is_count(Value value) {
  return !value.text().empty() && value.text().size() <= 10 && std::ranges::all_of(value.text(), is_digit);
}

bool is_pair_of_counts(Value value) {
  const Value first = value.begin();
  return value.is(Kind::list) && value.size() == 2 && is_count(first) && is_count(first.end());
}

std::string_view text_of(Value value, std::string_view subject) {
  if (!value.is(Kind::string) && !value.is(Kind::number))
    fail("{} must be a string or a number, not {}", subject, quote(value.json()));
  return value.text();
}

Value list_of(Value value, std::string_view subject) {
  if (!value.is(Kind::list)) fail("{} must be a list, not {}", subject, quote(value.json()));
  return value;
}

int count_of(Value value, std::string_view subject) {
  return parse_count(text_of(value, subject), subject);
}

Place pair_of(Value value, std::string_view subject) {
  if (!value.is(Kind::list) || value.size() != 2)
    fail("{} must be two numbers, not {}", subject, quote(value.json()));
  return {count_of(value.begin(), subject), count_of(++value.begin(), subject)};
}

bool flag_of(Value value, std::string_view subject) {
  if (!value.is(Kind::boolean)) fail("{} must be true or false, not {}", subject, quote(value.json()));
  return value.text() == "true";
}

Color color_of(Value value, std::string_view subject) {
  if (!value.is(Kind::boolean)) text_of(value, subject);
  Color color = spelled_color(value);
  require_color(color, std::string(subject));
  return color;
}

std::vector<Color> colors_of(Value value, std::string_view subject) {
  std::vector<Color> colors;
  for (const Value color : list_of(value, subject))
    colors.push_back(color_of(color, fmt::format("a color of {}", subject)));
  return colors;
}

GivenMove click_of(Value move, const std::string& subject) {
  if (move.is_scalar()) return {.color = color_of(move, subject)};
  const auto [row, col] = std::pair(find_member(move, "row"), find_member(move, "col"));
  const auto [vertex, color] = std::pair(find_member(move, "vertex"), find_member(move, "color"));
  if (!color || row.has_value() != col.has_value() || (row && vertex) || (!row && !vertex && move.size() > 2))
    fail(R"({} must have "row", "col" and "color", or "vertex" and "color")", subject);
  GivenMove click = {.names_vertex = vertex.has_value(),
                     .color = color_of(*color, "the color of " + subject)};
  if (row && col)
    click.place = {count_of(*row, "the row of " + subject), count_of(*col, "the column of " + subject)};
  if (vertex && (!is_count(*vertex) || vertex->is(Kind::string))) click.name = vertex->json();
  if (vertex) click.place = {0, click.name.empty() ? count_of(*vertex, "the vertex of " + subject) : 0};
  return click;
}

std::vector<GivenMove> clicks_of(Value moves) {
  if (moves.is(Kind::string)) return parse_clicks(moves.text(), "\"moves\"");
  std::vector<GivenMove> clicks;
  for (const Value move : list_of(moves, "\"moves\""))
    clicks.push_back(click_of(move, fmt::format("move {}", clicks.size() + 1)));
  return clicks;
}

Board row_of(Value cells) {
  BoardBuilder builder(cells.size());
  add_row(builder, cells, 0);
  return std::move(builder).take(1, Tiling::square);
}

Board grid_of(Value rows, bool may_be_dots) {
  if (rows.size() > 0 && rows.begin().is(Kind::number)) return row_of(rows);
  BoardBuilder builder(0);
  std::size_t width = 0;
  for (std::size_t index = 0; const Value row : rows) {
    const std::size_t own = add_row(builder, row, index);
    if (index == 0) width = own;
    if (own != width)
      fail_as("ragged", "row {} has {}, but row 0 has {}", index, counted(own, "cell"), width);
    require_cell_count(++index * width);
  }
  return std::move(builder).take(rows.size(), Tiling::square, may_be_dots);
}

Mask mask_of(Value rows, std::string_view subject) try {
  return mask_of(grid_of(list_of(rows, "it"), true));
} catch (const InputError& error) {
  fail("in {}, {}", subject, diagnostic_of(error).message);
}

}  // namespace minpaint::formats
