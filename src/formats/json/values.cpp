#include "formats/json/values.hpp"

#include <algorithm>

#include "board/places.hpp"
#include "formats/board_builder.hpp"
#include "formats/move_text.hpp"
#include "formats/typed_values.hpp"
#include "text/diagnostic.hpp"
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

std::size_t cells_in_row(Value row, std::size_t index) {
  if (row.is(Kind::list)) return row.size();
  if (!row.is(Kind::string)) fail("row {} must be a list or a string, not {}", index, quote(row.json()));
  std::size_t width = 0;
  for (std::string_view text = row.text(); !text.empty(); take_character(text)) ++width;
  return width;
}

void add_row(BoardBuilder& builder, Value row, std::size_t index) {
  for (std::string_view text = row.text(); !text.empty();) builder.add(take_character(text), false);
  std::size_t col = 0;
  for (const Value cell : row) {
    if (cell.is(Kind::null)) {
      builder.add(kHole);
    } else if (cell.text().empty()) {
      fail("row {}, column {} must be a color, or null for a hole; not {}", index, col, quote(cell.json()));
    } else if (cell.is(Kind::number) && cell.text().size() > 1) {
      builder.add(spelled_color(cell).name, true);
    } else {
      builder.add(cell.text(), cell.is(Kind::number));
    }
    ++col;
  }
}

// Returns the width of the rows.
std::size_t require_rectangle(Value rows) {
  std::size_t width = 0;
  std::size_t index = 0;
  for (const Value row : rows) {
    const std::size_t own = cells_in_row(row, index);
    if (index == 0) width = own;
    if (own != width)
      fail_as("ragged", "row {} has {}, but row 0 has {}", index, counted(own, "cell"), width);
    ++index;
  }
  return width;
}

bool is_count(Value value) {
  return !value.text().empty() && value.text().size() < 10 && std::ranges::all_of(value.text(), is_digit);
}

bool is_pair_of_counts(Value list) {
  std::size_t counts = 0;
  for (const Value item : list) counts += is_count(item) ? 1 : 0;
  return counts == 2 && list.size() == 2;
}

}  // namespace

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

OriginChoice origin_of(Value value, std::string_view subject) {
  if (value.is(Kind::list) && !is_pair_of_counts(value))
    return {OriginChoice::Kind::vertex, {}, value.json()};
  if (value.is(Kind::list)) return {OriginChoice::Kind::cell, pair_of(value, subject)};
  return parse_origin(text_of(value, subject), subject);
}

GivenMove click_of(Value move, const std::string& subject) {
  if (move.is_scalar()) return {.color = color_of(move, subject)};
  std::optional<int> row;
  std::optional<int> col;
  std::optional<Value> vertex;
  std::optional<Color> color;
  if (move.is(Kind::object)) {
    for_each_member(move, [&](std::string_view key, Value value) {
      if (key == "row") row = count_of(value, "the row of " + subject);
      if (key == "col") col = count_of(value, "the column of " + subject);
      if (key == "vertex") vertex = value;
      if (key == "color") color = color_of(value, "the color of " + subject);
    });
  }
  if (color && row && col && !vertex) return {Place{*row, *col}, false, *color};
  if (color && vertex && !row && !col) {
    if (!is_count(*vertex) || vertex->is(Kind::string)) return {Place{}, true, *color, vertex->json()};
    return {Place{0, count_of(*vertex, "the vertex of " + subject)}, true, *color};
  }
  if (color && move.size() == 2) return {.color = *color};
  fail(R"({} must have "row", "col" and "color", or "vertex" and "color")", subject);
}

std::vector<GivenMove> clicks_of(Value moves) {
  if (moves.is(Kind::string)) return parse_clicks(moves.text(), "\"moves\"");
  std::vector<GivenMove> clicks;
  for (const Value move : list_of(moves, "\"moves\""))
    clicks.push_back(click_of(move, fmt::format("move {}", clicks.size() + 1)));
  return clicks;
}

Board row_of(Value cells, Tiling tiling) {
  BoardBuilder builder(cells.size());
  add_row(builder, cells, 0);
  return std::move(builder).take(1, tiling);
}

Board grid_of(Value rows, Tiling tiling) {
  if (rows.size() > 0 && rows.begin().is(Kind::number)) return row_of(rows, tiling);
  BoardBuilder builder(require_rectangle(rows) * rows.size());
  std::size_t index = 0;
  for (const Value row : rows) add_row(builder, row, index++);
  return std::move(builder).take(rows.size(), tiling);
}

Mask mask_of(Value rows, std::string_view subject) {
  try {
    return Mask::from_board(grid_of(list_of(rows, "it"), Tiling::square));
  } catch (const OnlyHoles& holes) {
    return mask_of_dots(holes.size);
  } catch (const InputError& error) {
    fail("in {}, {}", subject, diagnostic_of(error).message);
  }
}

}  // namespace minpaint::formats
