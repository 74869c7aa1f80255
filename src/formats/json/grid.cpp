// The forms of one grid: [[1, 2], [3, 1]], ["RG", "GB"], ["R G", "G B"], "RG/GB", or [1, 2, 3, 1] and a size.
#include <algorithm>

#include "formats/board_builder.hpp"
#include "formats/cell_kinds.hpp"
#include "formats/json/levels.hpp"
#include "formats/json/values.hpp"
#include "formats/plausibility.hpp"
#include "formats/rows/reading.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

// A list's lines are its rows; unless a formatter wrapped it, which leaves lines that are long or unequal.
std::optional<Size> size_by_lines(Value list) {
  constexpr int kFewestInWrappedLine = 12;
  std::vector<int> widths;
  for (const Value item : list)
    item.starts_line() || widths.empty() ? widths.push_back(1) : void(++widths.back());
  const Size size = {static_cast<int>(widths.size()), widths.front()};
  if (size.rows == 1 || std::ranges::max(widths) == 1)
    return list.begin().starts_line() || size.rows == 1 ? std::nullopt : std::optional(size);
  const bool is_wrapped = size.cols >= kFewestInWrappedLine && size.cols >= 3 * size.rows;
  if (is_wrapped || std::ranges::count(widths, size.cols) != size.rows)
    refuse_flat(list.size(), "its lines may not be its rows");
  return size;
}

bool is_list_of_cells(Value list, const Keys& keys) {
  if (list.size() == 0 || !list.begin().is_scalar()) return false;
  bool are_cells = true;
  for (const Value item : list) are_cells = are_cells && (!item.is(Kind::string) || is_one_cell(item.text()));
  const std::optional<Size> size = size_beside(keys, list.size());
  return are_cells || !list.begin().is(Kind::string) || (size && std::min(size->rows, size->cols) > 1);
}

// ["R G", "G B"] or [":red_square::blue_square:", ...].
std::optional<Board> parted_rows(Value strings) {
  std::vector<Line> lines;
  for (const Value row : strings) lines.push_back({row.text()});
  const Separator separator = usual_separator(lines[0].text);
  const std::size_t width = span_of(lines[0].text, separator).count;
  const auto is_row = [&](const Line& line) { return span_of(line.text, separator).count == width; };
  const bool is_signs = !contains(", ", separator.mark) && !has_substance(lines[0].text);
  const bool is_characters = separator.is_none() && chat_code_length(lines[0].text) == 0;
  if (is_signs || is_characters || !std::ranges::all_of(lines, is_row)) return std::nullopt;
  std::vector<Diagnostic> notes;
  return board_of({lines, separator, 0, width}, {.match_case = true}, notes);
}

}  // namespace

std::optional<Size> size_beside(const Keys& keys, std::size_t cells) {
  const auto side = [&](Meaning meaning) { return keys[meaning] ? count_of(keys.at(meaning), "a side") : 0; };
  Size size = {side(Meaning::rows), side(Meaning::cols)};
  if (const std::optional<Value> both = keys[Meaning::size]; both && size == Size{0, 0}) {
    const std::vector<std::size_t> sides = size_numbers(trim(both->json(), "[]"));
    if (!sides.empty() && std::ranges::max(sides) <= cells)
      size = {static_cast<int>(sides.front()), static_cast<int>(sides.back())};
  }
  if (size.rows == 0 && size.cols > 0) size.rows = static_cast<int>(cells / size.cols);
  if (size.cols == 0 && size.rows > 0) size.cols = static_cast<int>(cells / size.rows);
  return static_cast<std::size_t>(size.rows) * size.cols == cells ? std::optional(size) : std::nullopt;
}

bool has_rows(Value value) {
  if (!value.is(Kind::list) || value.size() == 0 || !value.begin().is(Kind::list)) return false;
  const Value row = value.begin();
  for (const Value cell : row) {
    const bool is_code = cell.is(Kind::call) && cell.size() > 1 && cell.begin().end().is(Kind::number);
    if (!cell.is_scalar() && !is_code) return false;
  }
  // Nor is it a test case that gives its rows as strings, and goes on with a count.
  return value.size() == 1 || !row.end().is_scalar() || row.end().is(Kind::sign) || row.size() == 0 ||
         !row.begin().is(Kind::string) || is_one_cell(row.begin().text());
}

bool has_lists_as_cells(Value list) {
  if (list.size() == 0 || !has_rows(list.begin())) return false;
  const Value row = list.begin();
  const Value cell = row.begin();
  if (cell.size() == 0 || cell.size() > 4 || !cell.begin().is(Kind::number)) return false;
  const auto is_long = [](std::string_view number) { return number.size() > 2; };
  return (cell.size() <= 2 && row.size() != cell.size()) ||
         std::ranges::any_of(split(row.json(), "[],"), is_long);
}

bool is_other_table(Value grid) {
  const std::string json =
      grid.size() > 0 && grid.size() <= 16 && grid.begin().size() <= 4 ? grid.json() : "";
  if (contains(json, "255")) return grid.begin().size() > 2;
  return contains(json, "-1") && grid.begin().size() <= 2 &&
         json.find_first_not_of("[],-01") == std::string::npos;
}

CodeInGrid code_in(Value grid) {
  CodeInGrid code;
  std::size_t cells = 0;
  for (Value item = grid.begin(); item < grid.end() && !code.is_computed; item = item.begin()) {
    cells += item.is_scalar() ? 1 : 0;
    code.has_names =
        code.has_names || (item.is_bare() && has_lower_case(item.text()) && !is_color_name(item.text()));
    if (!item.is(Kind::sign) && !item.is(Kind::call)) continue;
    code.is_computed = item.is(Kind::call) || !contains("... … , \"'\\ ]})", item.text());
    if (!code.fault || code.is_computed) code.fault = fault_of(item);
  }
  // `[row1, row2]`, or the type `[[Int]]`.
  const Value first = has_rows(grid) ? grid.begin().begin() : grid.begin();
  if (!code.fault && code.has_names && (cells == 1 || !has_rows(grid)) && !is_one_cell(first.text())) {
    code.is_computed = true;
    code.fault = coded("no-board", "the brackets hold names, and not cells: put the cells in quotes");
  }
  return code;
}

Diagnostic fault_of(Value sign) {
  const std::string_view text = sign.is(Kind::call) ? "(" : sign.text();
  std::string cause = fmt::format("unexpected {}: a pasted grid must list every cell", quote(text));
  if (text.empty()) cause = "the input is cut short: a bracket is not closed";
  if (text == "]") cause = "\"]\" closes a bracket that was not opened";
  if (text == " ") cause = "a comma is missing, or a name with a space in it needs quotes";
  if (text == "\"" || text == "'") cause = "a quote is not closed";
  if (text == "\\") cause = "a string has an escape that is not understood";
  if (text == "..." || text == "…") cause = kCellsLeftOut;
  return {cause, sign.line()};
}

Board grid_in(const Level& level, const ReadOptions& options) {
  const Value grid = level.grid();
  if (grid.is(Kind::string) && level.is_as_written && level.standing == Level::Standing::example)
    return row_of(grid);
  if (grid.is(Kind::string)) {
    const std::string_view text = grid.text();
    const std::optional<Size> size =
        options.size ? options.size : size_beside(level.keys, std::max<std::size_t>(width_of(text), 1));
    Board board = typed_record({{text.begin(), text.end()}}, {.size = size, .match_case = true}).board;
    fit(board, size);
    return board;
  }
  const bool is_flat = is_list_of_cells(list_of(grid, "\"grid\""), level.keys);
  const bool has_strings = grid.size() > 0 && grid.begin().is(Kind::string);
  std::optional<Board> parted = has_strings && !is_flat ? parted_rows(grid) : std::nullopt;
  const bool is_characters = has_strings && !is_flat && !parted;
  if (is_flat) parted = row_of(grid);
  Board board = parted ? std::move(*parted) : grid_of(grid, options.dots_are_colors);
  if (options.size) return board;
  if (is_flat || (is_characters && board.rows() == 1)) {
    std::optional<Size> size = size_beside(level.keys, board.cols());
    if (!size && is_flat) size = size_by_lines(grid);
    if (!size && level.keys[Meaning::rows] && level.keys[Meaning::cols])
      refuse_flat(board.cols(), "the size beside it is another");
    if (!size && is_flat && level.standing != Level::Standing::example && may_be_folded(board))
      refuse_flat(board.cols());
    // A string is a row, though it holds one character.
    if (!size && is_flat && has_strings && is_one_character(grid.begin().text())) size = {board.cols(), 1};
    fit(board, size);
  }
  if (level.is_as_written) return board;
  const Flaw flaw = flaw_of(board, is_characters ? Cut::characters : Cut::lists);
  if (const auto objection = flaw.objection(board.rows(), board.cols())) throw Refusal(*objection);
  return is_characters && has_dots_as_color(board, options) ? with_dots_as_color(board) : board;
}

}  // namespace minpaint::formats
