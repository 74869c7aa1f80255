#include "formats/json/tree_record.hpp"

#include <algorithm>
#include <array>

#include "board/places.hpp"
#include "formats/board_builder.hpp"
#include "formats/names.hpp"
#include "formats/typed_values.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::array<std::string_view, 15> kKeys = {"name",   "grid",    "colors",    "edges", "tiling",
                                                    "target", "origin",  "max_moves", "moves", "shape",
                                                    "mask",   "palette", "differ",    "k",     "meta"};

// One letter added, dropped or changed, or two swapped.
bool is_one_slip(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
  while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
  if (a.size() == 2 && b.size() == 2) return a[0] == b[1] && a[1] == b[0];
  return a.size() <= 1 && b.size() <= 1;
}

void refuse_slip(std::string_view key) {
  const std::string folded = fold_case(key);
  for (const std::string_view known : kKeys) {
    if (folded == known || (known.size() >= 5 && is_one_slip(folded, known)))
      fail("unknown key {}: did you mean \"{}\"?", quote(key), known);
  }
}

// The known members of a record. One that is null counts as absent.
class Members {
 public:
  explicit Members(Value object) {
    for_each_member(object, [&](std::string_view key, Value value) {
      const auto known = std::ranges::find(kKeys, key) - kKeys.begin();
      if (known == std::ssize(kKeys)) {
        unknown_.push_back(key);
        return;
      }
      if (values_[known]) repeated_ = key;
      values_[known] = value;
    });
  }

  std::optional<Value> operator[](std::string_view key) const {
    const std::optional<Value>& value = values_.at(std::ranges::find(kKeys, key) - kKeys.begin());
    return value && !value->is(Kind::null) ? value : std::nullopt;
  }

  // Refuses keys that are mistakes, and returns a note on those that are ignored.
  std::vector<Diagnostic> check() const {
    if (!repeated_.empty()) fail("the key {} is given twice", quote(repeated_));
    if (unknown_.empty()) return {};
    std::string list;
    for (std::size_t i = 0; i < unknown_.size(); ++i) {
      refuse_slip(unknown_[i]);
      if (i < 8) list.append(i > 0 ? ", " : "").append(quote(unknown_[i]));
    }
    return {fmt::format("ignored {}{}; what is under \"meta\" comes back in the result", list,
                        unknown_.size() > 8 ? " and more" : "")};
  }

 private:
  std::array<std::optional<Value>, kKeys.size()> values_;
  std::vector<std::string_view> unknown_;
  std::string_view repeated_;
};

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

Color spelled_color(Value value) {
  if (!value.is(Kind::number)) return {std::string(value.text())};
  std::string text(value.text());
  if (const std::size_t e = text.find_first_of("eE"); e != std::string::npos && !contains(text, "."))
    text.insert(e, 1, '.');
  return {canonical_number(text).value_or(std::string(value.text())), true};
}

Color color_of(Value value, std::string_view subject) {
  if (!value.is(Kind::boolean)) text_of(value, subject);
  Color color = spelled_color(value);
  require_color(color, std::string(subject));
  return color;
}

std::size_t width_of(Value row, std::size_t index) {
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
    const std::size_t own = width_of(row, index);
    if (index == 0) width = own;
    if (own != width) fail("row {} has {}, but row 0 has {}", index, counted(own, "cell"), width);
    ++index;
  }
  return width;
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

Board graph_of(Value colors, Value edge_list) {
  const Board vertices =
      row_of(colors.is(Kind::string) ? colors : list_of(colors, "\"colors\""), Tiling::graph);
  std::vector<Color> named;
  named.reserve(vertices.cols());
  for (int vertex = 0; vertex < vertices.cols(); ++vertex) {
    const ColorId id = vertices.at({0, vertex});
    named.push_back(id == kHole ? Color(".") : vertices.palette()[id]);
  }
  std::vector<Edge> edges;
  for (const Value edge : list_of(edge_list, "\"edges\"")) {
    const Place ends = pair_of(edge, "each edge");
    edges.emplace_back(ends.row, ends.col);
  }
  return Board::from_graph(named, std::move(edges));
}

Tiling tiling_of(const Members& members) {
  const auto tiling = members["tiling"];
  return tiling ? parse_name<Tiling>(text_of(*tiling, "\"tiling\""), "\"tiling\"") : Tiling::square;
}

Board board_of(const Members& members) {
  const auto grid = members["grid"];
  const auto colors = members["colors"];
  const auto edges = members["edges"];
  if (grid && (colors || edges)) fail(R"(a record has "grid", or "colors" and "edges"; not both)");
  if (grid) return grid_of(list_of(*grid, "\"grid\""), tiling_of(members));
  if (!colors || !edges) fail(R"(a record needs "grid", or "colors" and "edges")");
  if (members["tiling"]) fail("a graph has no \"tiling\"");
  return graph_of(*colors, *edges);
}

Mask mask_of(Value rows) {
  try {
    return Mask::from_board(grid_of(list_of(rows, "it"), Tiling::square));
  } catch (const OnlyHoles& holes) {
    return mask_of_dots(holes.size);
  } catch (const InputError& error) {
    fail("in \"mask\", {}", diagnostic_of(error).message);
  }
}

GivenMove click_of(Value move, const std::string& subject) {
  if (move.is_scalar()) return {.color = color_of(move, subject)};
  std::optional<int> row;
  std::optional<int> col;
  std::optional<int> vertex;
  std::optional<Color> color;
  if (move.is(Kind::object)) {
    for_each_member(move, [&](std::string_view key, Value value) {
      if (key == "row") row = count_of(value, "the row of " + subject);
      if (key == "col") col = count_of(value, "the column of " + subject);
      if (key == "vertex") vertex = count_of(value, "the vertex of " + subject);
      if (key == "color") color = color_of(value, "the color of " + subject);
    });
  }
  if (color && row && col && !vertex) return {Place{*row, *col}, false, *color};
  if (color && vertex && !row && !col) return {Place{0, *vertex}, true, *color};
  if (color && move.size() == 2) return {.color = *color};
  fail(R"({} must have "row", "col" and "color", or "vertex" and "color")", subject);
}

Settings settings_of(const Members& members) {
  Settings settings;
  if (const auto value = members["target"]) settings.target = color_of(*value, "\"target\"");
  if (const auto value = members["origin"]) {
    settings.origin = value->is(Kind::list)
                          ? OriginChoice{OriginChoice::Kind::cell, pair_of(*value, "\"origin\"")}
                          : parse_origin(text_of(*value, "\"origin\""), "\"origin\"");
  }
  if (const auto value = members["max_moves"]) settings.max_moves = count_of(*value, "\"max_moves\"");
  if (const auto value = members["moves"]) settings.moves = clicks_of(*value);
  if (const auto value = members["shape"])
    settings.shape = parse_name<Shape>(text_of(*value, "\"shape\""), "\"shape\"");
  if (const auto value = members["mask"]) settings.mask = mask_of(*value);
  if (settings.shape && settings.mask) fail(R"(a record has "shape" or "mask", not both)");
  if (const auto value = members["palette"]) {
    std::vector<Color>& palette = settings.palette.emplace();
    for (const Value color : list_of(*value, "\"palette\""))
      palette.push_back(color_of(color, "a color of \"palette\""));
  }
  if (const auto value = members["differ"])
    settings.differ = parse_name<Differ>(text_of(*value, "\"differ\""), "\"differ\"");
  if (const auto value = members["k"])
    settings.k = parse_integer(text_of(*value, "\"k\""), "\"k\"", INT64_MIN, INT64_MAX);
  return settings;
}

template <class MakeBoard>
Record record_around(Value object, std::size_t line, const MakeBoard& make_board) {
  const Members members(object);
  Label label;
  try {
    return at_line(line, [&]() -> Record {
      if (const auto meta = members["meta"]) label.meta = meta->json();
      if (const auto name = members["name"]) label.name = text_of(*name, "\"name\"");
      std::vector<Diagnostic> notes = members.check();
      return {make_board(members), settings_of(members), label, std::nullopt, std::move(notes)};
    });
  } catch (const InputError& error) {
    std::throw_with_nested(RecordError(error, label));
  }
}

}  // namespace

Record record_of(Value value, std::size_t line) {
  if (value.is(Kind::object)) return record_around(value, line, board_of);
  if (value.is_scalar()) fail_at(line, "expected a record or a grid, not {}", quote(value.json()));
  return at_line(line, [&] { return Record{grid_of(value, Tiling::square)}; });
}

Record record_of(Value settings, Board board, std::size_t line) {
  return record_around(settings, line, [&](const Members& members) {
    if (members["grid"] || members["colors"] || members["edges"]) fail("settings cannot hold a board");
    if (!members["tiling"]) return std::move(board);
    return Board(board.rows(), board.cols(), board.palette(), board.cells(), tiling_of(members));
  });
}

std::vector<GivenMove> clicks_of(Value moves) {
  if (moves.is(Kind::string)) return parse_clicks(moves.text(), "\"moves\"");
  std::vector<GivenMove> clicks;
  for (const Value move : list_of(moves, "\"moves\""))
    clicks.push_back(click_of(move, fmt::format("move {}", clicks.size() + 1)));
  return clicks;
}

}  // namespace minpaint::formats
