#include "formats/rows/typed_board.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/board_builder.hpp"
#include "formats/cell_kinds.hpp"
#include "formats/json/keys.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/rows/readings.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

// "grid = RGB", with the other rows under it or after slashes.
void drop_variable(std::vector<Line>& lines) {
  const std::string_view first = trim(lines.front().text);
  const std::size_t sign = first.substr(0, 40).find(" = ");
  if (sign == std::string_view::npos || sign < 2 || setting_in(first)) return;
  const std::string_view rest = trim(first.substr(sign + 2), " ;");
  if (has_lower_case(first.substr(0, sign)) && !contains(rest, "=") && !is_filler(rest) &&
      (lines.size() == 1 || width_of(rest) == width_of(lines[1].text)))
    lines.front().text = rest;
}

class TypedBoard {
 public:
  TypedBoard(Block& block, const ReadOptions& options) : block_(block), options_(options), ways_(1) {
    std::vector<Line>& lines = ways_.front().lines;
    Line::Gap gap = Line::Gap::none;
    std::size_t number = block.first_line;
    lines.reserve(16);
    for (Line line : pieces_between({block.text()}, "\n")) {
      line.number = number++;
      if (line.text.empty()) {
        gap = Line::Gap::blank;
      } else if (trim(line.text).starts_with(kSettingsMark)) {
        keys_ = parse_json(trim(line.text).substr(kSettingsMark.size() - 1), keys_line_ = line.number);
      } else if (is_sure_comment(line.text)) {
        gap = Line::Gap::comment;
        if (contains(line.text, ":")) take_setting(line);
      } else {
        lines.push_back({line.text, line.number, std::exchange(gap, Line::Gap::none)});
      }
    }
    if (lines.empty()) fail_as("no-board", "the board is empty");
    if (is_told_how()) return;
    if (lines.size() > 2 && is_filler(lines.back().text) && trim(lines.back().text, " ;").size() <= 3 &&
        has_lower_case(lines.front().text) && contains(lines.front().text, trim(lines.back().text, " ;")))
      lines.pop_back();  // It closes a string, or is the next prompt.
    drop_variable(lines);
    // On one line, as in an argument, "/" or a typed "\n" parts the rows.
    const Line only = {bare_row(lines.front().text), lines.front().number};
    const std::string_view mark = contains(only.text, "\\n") ? "\\n" : "/";
    if (lines.size() == 1 && !keys_ && contains(trim(only.text, "/"), mark))
      lines = pieces_between(only, mark);
  }

  Record record() && {
    const bool is_trusted = keys_ || options_.size || is_told_how();
    Reading reading = best_reading(ways_, options_, is_trusted);
    Table& table = reading.table;
    for (const Aside& aside : reading.asides) take_aside(aside, table);
    if (!options_.size && !size_) refuse_gaps(table);
    if (!is_trusted && !size_) refuse_board_a_line(table);
    if (!table.separator.is_usual())
      notes_.push_back(
          coded("set-aside", fmt::format("{} was taken to part the cells; if it is a color, give {}",
                                         quote(table.separator.mark), option("format", "chars"))));
    if (table.first_column > 0 && table.separator.mark != "|" && is_ascii(table.separator.mark))
      notes_.push_back(coded(
          "set-aside", fmt::format("left out {} on the left", counted(table.first_column, "empty column"))));
    if (table.separator.is_spaces() && !keys_) find_tiling(table);
    Board board = reading.board && table.tiling == Tiling::square ? std::move(*reading.board)
                                                                  : whole_board(reading, is_trusted);
    if (size_) fit(board, size_);
    if (!is_trusted && !size_ && may_be_folded(board)) refuse_flat(board.cells().size());
    notes_.insert(notes_.end(), reading.notes.begin(), reading.notes.end());
    if (table.separator.is_none() && !keys_) board = with_dots_settled(std::move(board), options_);
    return with_settings(std::move(board));
  }

 private:
  bool is_told_how() const { return options_.format != Format::automatic && options_.format != Format::rows; }

  void take_setting(const Line& line) {
    const std::optional<Setting> setting = setting_in(line.text);
    if (!setting) return;
    said_.emplace_back(setting->key, setting->value);
    notes_.push_back(
        coded("setting", quote(trim(line.text, " \t,;#")) + " was taken as a setting", line.number));
  }

  void take_aside(const Aside& aside, const Table& table) {
    const std::string_view text = trim(aside.line.text, " \t,;\"#|");
    const auto note = [&](std::string_view what) {
      notes_.push_back(coded("set-aside", fmt::format("{} was {}", quote(text), what), aside.line.number));
    };
    if (aside.role == Aside::Role::setting) take_setting(aside.line);
    if (aside.role == Aside::Role::header) note("taken as the columns' labels");
    has_header_ = has_header_ || aside.role == Aside::Role::header;
    if (aside.role == Aside::Role::size) {
      size_ = size_given(text, table.rows.size(), table.width);
      note("taken as the board's size");
    }
    if (aside.role != Aside::Role::remark) return;
    // "A =" or ">>> print(grid)" only leads in.
    const bool is_title = !title_ && aside.line.number < table.rows.front().number &&
                          size_numbers(text).empty() && !is_one_of(text.back(), "=:`'") &&
                          !is_one_of(text.front(), ">$");
    if (is_title) title_ = text;
    note(is_title ? "taken as a title" : "left out");
  }

  static void refuse_gaps(const Table& table) {
    const std::string whole = size_option(table.rows.size(), table.width);
    for (const Line& row : table.rows.subspan(1)) {
      std::string cause;
      if (row.gap == Line::Gap::blank)
        cause = fmt::format("lines between blank ones could be rows or boards: give {} or {}", whole,
                            size_option(1, table.width));
      if (row.gap == Line::Gap::comment)
        cause =
            "the line above could part two boards: put a blank line there, or for one board give " + whole;
      if (table.separator.is_delimiter() && is_empty_row(row.text))
        cause = "an empty row could be holes or could part two boards: for holes, give " + whole;
      if (!cause.empty()) throw Refusal(coded("ambiguous", cause, row.number));
    }
  }

  // Lines of 196 digits are more likely 14x14 boards than the rows of one.
  static void refuse_board_a_line(const Table& table) {
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(table.width))));
    if (side > 10 && side % 10 != 0 && side * side == table.width && table.rows.size() != table.width &&
        table.separator.is_none())
      fail_as("ambiguous", "each line could be a board or a row: give {} or {}", size_option(side, side),
              size_option(table.rows.size(), table.width));
  }

  // Our own drawings show their tiling: by signs on each cell, as in "R> <G", or by setting in every other
  // row.
  void find_tiling(Table& table) {
    const auto end_of_first = [&](std::size_t row) {
      const std::string_view cell = CellCursor(table.rows[row].text, table.separator).next().value_or("");
      const auto at = static_cast<std::size_t>(cell.data() - block_.text().data());
      return at + cell.size() - (block_.text().substr(0, at).rfind('\n') + 1);
    };
    const int rows = std::min<int>(table.rows.size(), 8);
    for (const TilingDefinition& tiling : kTilings) {
      bool has_signs = !tiling.shapes[0].after.empty() &&
                       table.rows.front().text.find_first_of("<>") != std::string_view::npos;
      bool is_set_in = tiling.overhang_x > 0 && rows > (has_header_ ? 1 : 2) &&
                       table.rows[0].number != table.rows[1].number;
      for (int row = 0; row < rows && (has_signs || is_set_in); ++row) {
        is_set_in = is_set_in && (row % 2 == 0 ? end_of_first(row) == end_of_first(0)
                                               : end_of_first(row) > end_of_first(0) &&
                                                     table.rows[row].text.starts_with(' '));
        for (int col = 0; has_signs && col < std::min<int>(table.width, 8); ++col) {
          const std::string_view cell = some_cells(table.rows[row].text, table.separator).at(col);
          const CellShape& shape = tiling.shape_at({row, col});
          has_signs = cell == "." ||
                      (cell.size() > 1 && cell.starts_with(shape.before) && cell.ends_with(shape.after));
        }
      }
      if (has_signs || is_set_in) table.tiling = tiling.tiling;
      if (is_set_in && !has_header_)
        notes_.push_back(coded(
            "setting",
            fmt::format("every other row is set in, so the cells were taken as {}; for squares, give {}",
                        tiling.cells, option("tiling", "square"))));
    }
  }

  Board whole_board(Reading& reading, bool is_trusted) {
    std::vector<Diagnostic> again;
    try {
      Board board =
          board_of(reading.table, options_.match_case, reading.board ? again : reading.notes, block_.bytes);
      if (const Flaw flaw = is_trusted ? Flaw() : flaw_of(board, reading.table.cut()); flaw.is_fatal())
        throw Refusal(objection_to(reading.table, flaw));
      return board;
    } catch (const OnlyHoles& holes) {
      if (!options_.dots_are_colors) throw;
      const auto [rows, cols] = holes.size;
      return {rows,
              cols,
              {std::string(kDotColor)},
              Cells(std::vector<std::uint8_t>(static_cast<std::size_t>(rows) * cols))};
    }
  }

  Record with_settings(Board board) {
    Tree values;
    values.open(Kind::list);
    for (const auto& said : said_) {
      const std::string& written = said.second;
      const auto is_meant = [&](const Color& color) { return fold_case(color.name) == fold_case(written); };
      const auto color = std::ranges::find_if(board.palette(), is_meant);
      const bool is_color =
          meaning_of(said.first) == Meaning::target && color != board.palette().end() && !options_.match_case;
      const std::string& text = is_color ? color->name : written;
      values.add(canonical_number(text) == text ? Kind::number : Kind::string, text);
    }
    values.close();
    Level level = {keys_ ? Keys(keys_->root()) : Keys(), keys_line_, Level::Standing::likely, true};
    for (std::size_t i = 0; const Value value : values.root()) level.keys.add(said_[i++].first, value);
    Record record = record_of(level, options_, std::move(board));
    if (!record.identity.name) record.identity.name = std::move(title_);
    if (options_.dots_are_colors)
      std::erase_if(notes_, [](const Diagnostic& note) { return note.code == "holes"; });
    record.notes.insert(record.notes.end(), notes_.begin(), notes_.end());
    return record;
  }

  Block& block_;
  const ReadOptions& options_;
  std::vector<Trimmed> ways_;
  // What is said around the cells is copied, since they may overwrite its text.
  std::optional<Tree> keys_;
  std::size_t keys_line_ = 0;
  std::vector<std::pair<std::string, std::string>> said_;
  std::optional<std::string> title_;
  std::optional<Size> size_;
  bool has_header_ = false;
  std::vector<Diagnostic> notes_;
};

}  // namespace

Record typed_record(Block block, const ReadOptions& options) {
  return TypedBoard(block, options).record();
}

}  // namespace minpaint::formats
