// From the best reading of a typed board to its record: what stood around the rows is used, noted or refused.
#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "formats/board_builder.hpp"
#include "formats/cell_kinds.hpp"
#include "formats/json/levels.hpp"
#include "formats/json/parser.hpp"
#include "formats/rows/reading.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

// "grid = RGB", with the other rows under it. On one line, "/" or a typed "\n" parts the rows.
void open_first_line(std::vector<Line>& lines) {
  std::string_view& first = lines.front().text;
  const std::size_t sign = first.substr(0, 40).find(" = ");
  const std::string_view name = trim(first.substr(0, sign < first.size() ? sign : 0));
  if (name.size() > 1 && has_lower_case(name) && setting_in(first).first.empty()) {
    const std::string_view rest = trim(first.substr(sign + 2), " ;");
    const bool fits = lines.size() == 1 || width_of(rest) == width_of(lines[1].text);
    if (fits && !contains(rest, "=") && has_substance(rest)) first = rest;
  }
  const std::string_view mark = lines.size() == 1 && contains(first, "\\n") ? "\\n" : "/";
  if (lines.size() > 1 || !contains(trim(first, " /"), mark)) return;
  const bool is_quoted = is_one_of(first.front(), "\"'") && first.find(first.front(), 1) == first.size() - 1;
  lines = pieces_between({is_quoted ? first.substr(1, first.size() - 2) : first, lines.front().number}, mark);
}

// What parts some rows could part boards. Lines of 196 digits are more likely 14x14 boards than rows.
void refuse_batch(const Table& table, bool is_trusted) {
  using enum Line::Gap;
  const std::span<const Line> rows = table.rows;
  const auto refuse = [&](std::size_t row, std::string_view cause, const std::string& other = {}) {
    throw Refusal(coded_at(rows[row].number, "ambiguous", "{}: give {} for one board{}", cause,
                           size_option(rows.size(), table.width), other.empty() ? "" : ", or " + other));
  };
  for (std::size_t i = 1; i < rows.size(); ++i) {
    const bool is_lone = i > 1 && i + 1 < rows.size() && rows[i - 1].gap < rule && rows[i + 1].gap < rule;
    if (rows[i].gap == blank)
      refuse(i, "lines between blank ones could be rows or boards", size_option(1, table.width));
    if (rows[i].gap == comment || (rows[i].gap >= rule && is_lone))
      refuse(i, "the line above could part two boards, as a blank one would");
    if (table.separator.is_delimiter() && is_empty_row(rows[i].text))
      refuse(i, "an empty row could be holes, or could part two boards");
  }
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(table.width))));
  if (side > 10 && side % 10 != 0 && side * side == table.width && rows.size() != table.width &&
      table.separator.is_none() && !is_trusted)
    refuse(0, "each line could be a board or a row", size_option(side, side));
}

// Our own drawings show their tiling: by signs on each cell, as in "R> <G", or by setting in every other row.
bool is_drawn_as(const TilingDefinition& tiling, const Table& table, bool has_header) {
  const std::span<const Line> rows = table.rows.first(std::min<std::size_t>(table.rows.size(), 8));
  bool has_signs = !tiling.shapes[0].after.empty() && rows[0].text.find_first_of("<>") < rows[0].text.size();
  bool is_set_in =
      tiling.overhang_x > 0 && rows.size() > (has_header ? 1 : 2) && rows[0].number != rows[1].number;
  for (int row = 0, first_end = 0; row < std::ssize(rows) && (has_signs || is_set_in); ++row) {
    CellCursor cursor(rows[row].text, table.separator);
    std::string_view cell = cursor.next().value_or("");
    const auto end = static_cast<int>(cell.data() + cell.size() - rows[row].whole.data());
    if (row == 0) first_end = end;
    is_set_in &= row % 2 == 0 ? end == first_end : end > first_end && rows[row].text.starts_with(' ');
    for (int col = 0; has_signs && !cell.empty(); ++col, cell = cursor.next().value_or("")) {
      const CellShape& shape = tiling.shape_at({row, col});
      has_signs =
          cell == "." || (cell.size() > 1 && cell.starts_with(shape.before) && cell.ends_with(shape.after));
    }
  }
  return has_signs || is_set_in;
}

// What stood around the rows. It is copied, since the cells may overwrite its text.
struct Asides {
  std::optional<Tree> keys;
  std::vector<Line> lines;  // The settings, remarks and comments.
  std::optional<std::string> title;
  std::optional<Size> size;
  bool has_header = false;
};

// "1 2 2  # row 1". In "red # blue" and "R # G", the sign is a cell.
std::string_view before_comment(std::string_view line) {
  const std::string_view head = line.substr(0, 1024);
  const std::size_t mark = std::min(head.find(" # "), head.find(" // "));
  const bool has_comment = mark < head.size() && !has_lower_case(head.substr(0, mark)) &&
                           has_lower_case(head.substr(mark)) && is_sure_comment(head.substr(mark));
  return has_comment ? line.substr(0, mark) : line;
}

std::vector<Line> lines_of(const Block& block, Asides& around, Level& level) {
  std::vector<Line> lines = pieces_between({block.text(), block.first_line}, "\n");
  std::size_t kept = 0;
  for (Line::Gap gap = Line::Gap::none; const Line& line : lines) {
    if (trim(line.text).starts_with(kSettingsMark)) {
      around.keys = parse_json(trim(line.text).substr(kSettingsMark.size() - 1), level.line = line.number);
    } else if (line.text.empty() || is_sure_comment(line.text)) {
      gap = line.text.empty() ? Line::Gap::blank : Line::Gap::comment;
      if (!line.text.empty()) around.lines.push_back(line);
    } else {
      const std::string_view row = around.keys ? line.text : before_comment(line.text);
      if (row.size() < line.text.size()) around.lines.push_back({line.text.substr(row.size()), line.number});
      lines[kept++] = {row, line.number, std::exchange(gap, Line::Gap::none)};
    }
  }
  if (kept == 0) fail_as("no-board", "the board is empty");
  lines.resize(kept);
  return lines;
}

void take_asides(const Reading& reading, Asides& around, std::vector<Diagnostic>& notes) {
  const Table& table = reading.table;
  for (const auto& [line, role] : reading.asides) {
    const std::string_view text = aside_text(line.whole);
    const auto note = [&, at = line.number](std::string_view what) {
      notes.push_back(coded_at(at, "set-aside", "{} was {}", quote(text), what));
    };
    if (role == Role::setting || role == Role::remark) around.lines.push_back(line);
    if (role == Role::size) around.size = size_given(text, table.rows.size(), table.width);
    around.has_header = around.has_header || role == Role::header;
    if (role == Role::size) note("taken as the board's size");
    if (role == Role::header) note("taken as the columns' labels");
    if (role != Role::remark) continue;
    // "A =" or ">>> print(grid)" only leads in.
    const bool is_title = !around.title && line.number < table.rows.front().number &&
                          size_numbers(text).empty() && !is_one_of(text.back(), "=:`'") &&
                          !is_one_of(trim(line.whole).front(), ">$");
    if (is_title) around.title = trim(text, "# ");
    note(is_title ? "taken as a title" : "left out");
  }
}

// A typed target is the board's color in any case.
Tree settings_of(const std::vector<Line>& lines, std::span<const Color> colors, bool match_case,
                 Level& level) {
  Tree said;
  said.open();
  for (const Line& line : lines) {
    auto [key, value] = setting_in(line.whole, colors);
    if (key.empty()) {
      level.remarks.emplace_back(aside_text(line.whole));
      continue;
    }
    for (const Color& color : colors)
      value = !match_case && fold_case(color.name) == fold_case(value) ? color.name : value;
    said.add(Kind::key, key);
    said.add(canonical_number(value) == value ? Kind::number : Kind::string, value);
    level.notes.push_back(
        coded_at(line.number, "setting", "{} was taken as a setting", quote(trim(line.whole, " \t,;#"))));
  }
  said.close(Kind::object);
  return said;
}

void note_cut(Table& table, const Asides& around, std::vector<Diagnostic>& notes) {
  const std::string_view mark = table.separator.mark;
  if (!table.separator.is_usual())
    notes.push_back(coded_at(0, "set-aside", "{} was taken to part the cells; if it is a color, give {}",
                             quote(mark), option("format", "chars")));
  if (table.first_column > 0 && mark != "|" && is_ascii(mark))
    notes.push_back(
        coded_at(0, "set-aside", "left out {} on the left", counted(table.first_column, "empty column")));
  for (const TilingDefinition& tiling : kTilings) {
    if (mark != " " || around.keys || !is_drawn_as(tiling, table, around.has_header)) continue;
    table.tiling = tiling.tiling;
    if (tiling.overhang_x > 0 && !around.has_header)
      notes.push_back(coded_at(0, "setting", "rows that are set in were taken as {}; for squares, give {}",
                               tiling.cells, option("tiling", "square")));
  }
}

Board whole_board(Board sample, Reading& reading, Block& block, const ReadOptions& options, bool is_trusted) {
  const Table& table = reading.table;
  const bool is_whole = sample.cells().size() == table.rows.size() * table.width;
  if (is_whole && table.tiling == Tiling{} && sample.palette()[0].name != kDotColor) return sample;
  std::erase_if(reading.notes, [](const Diagnostic& note) { return note.code != "set-aside"; });
  Board board = board_of(table, options, reading.notes, &block.bytes);
  const Flaw flaw = is_trusted ? Flaw() : flaw_of(board, table.cut());
  if (const auto cause = flaw.objection(board.rows(), board.cols(), table.rows[flaw.row].number))
    throw Refusal(*cause);
  return board;
}

}  // namespace

Record typed_record(Block block, const ReadOptions& options) {
  Asides around;
  Level level = {.is_as_written = true};
  std::vector<Trimmed> ways(1);
  ways[0].lines = lines_of(block, around, level);
  if (options.format <= Format::rows && !around.keys) open_first_line(ways[0].lines);
  const bool is_trusted = around.keys || options.size || options.format > Format::rows;
  Reading reading = best_reading(ways, options, is_trusted);
  if (!reading.sample) throw std::logic_error("a reading won without a board");
  Board sample = std::move(*reading.sample);
  take_asides(reading, around, level.notes);
  const Tree said = settings_of(around.lines, sample.palette(), options.match_case, level);
  if (around.keys) level.remarks.clear();
  level.keys = Keys(around.keys ? around.keys->root() : said.root());
  if (around.keys) level.keys.inherit(Keys(said.root()));
  if (!around.size && reading.table.rows.size() == 1)
    around.size = size_beside(level.keys, reading.table.width);
  if (!options.size && !around.size) refuse_batch(reading.table, is_trusted);
  note_cut(reading.table, around, level.notes);
  Board board = whole_board(std::move(sample), reading, block, options, is_trusted);
  fit(board, around.size);
  if (!is_trusted && !around.size && may_be_folded(board)) refuse_flat(board.cells().size());
  if (reading.table.separator.is_none() && !around.keys && has_dots_as_color(board, options))
    board = with_dots_as_color(board);
  std::ranges::copy_if(reading.notes, std::back_inserter(level.notes), [&](const Diagnostic& note) {
    return note.code != "holes" || !options.dots_are_colors;
  });
  Record record = record_of(level, options, std::move(board));
  if (!record.identity.name) record.identity.name = std::move(around.title);
  return record;
}

}  // namespace minpaint::formats
