// The forms of one grid: [[1, 2], [3, 1]], ["RG", "GB"], ["R G", "G B"], "RG/GB", and [1, 2, 3, 1] with a
// size.
#include "formats/json/grid.hpp"

#include <algorithm>

#include "formats/cell_kinds.hpp"
#include "formats/json/values.hpp"
#include "formats/plausibility.hpp"
#include "formats/rows/table.hpp"
#include "formats/rows/typed_board.hpp"
#include "formats/typed_values.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

// "rows": 8 and "cols": 10; just one of them; or "size": [8, 10]. It counts only if it has that many `cells`.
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
  const Separator separator = usual_separator(lines.front().text);
  const bool is_plain = separator.is_spaces() || separator.mark == ",";
  if ((separator.is_none() && chat_code_length(lines.front().text) == 0) ||
      (!is_plain && !has_substance(lines.front().text)))
    return std::nullopt;
  const std::size_t width = span_of(lines.front().text, separator).count;
  const auto is_row = [&](const Line& line) { return span_of(line.text, separator).count == width; };
  if (!std::ranges::all_of(lines, is_row)) return std::nullopt;
  std::vector<Diagnostic> notes;
  return board_of({lines, separator, 0, width}, true, notes);
}

}  // namespace

bool is_one_cell(std::string_view text) {
  return !text.empty() && text.size() < 48 && (is_one_character(text) || kind_of(text) == kColorName);
}

Board grid_in(const Level& level, const ReadOptions& options) {
  const Value grid = level.keys.at(Meaning::grid);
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
  const std::optional<Board> parted = has_strings && !is_flat ? parted_rows(grid) : std::nullopt;
  const auto as_listed = is_flat ? row_of : grid_of;
  Board board = parted ? *parted : as_listed(grid, Tiling::square);
  if (options.size) return board;
  const bool is_characters = has_strings && !is_flat && !parted;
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
  if (const Flaw flaw = flaw_of(board, is_characters ? Cut::characters : Cut::lists); flaw.is_fatal())
    throw Refusal(flaw.refusal(board.rows(), board.cols()));
  return is_characters ? with_dots_settled(std::move(board), options) : board;
}

}  // namespace minpaint::formats
