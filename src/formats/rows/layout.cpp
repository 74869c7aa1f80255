#include "formats/rows/layout.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "formats/cell_kinds.hpp"
#include "formats/input_limits.hpp"
#include "formats/rows/headings.hpp"
#include "formats/rows/labels.hpp"
#include "formats/rows/separator.hpp"
#include "formats/rows/surroundings.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kMostHeadings = 8;
constexpr std::size_t kLongestFirstRow = 4096;

bool is_empty(const Line& line) {
  return is_empty_row(line.text);
}

std::vector<std::string_view> pieces_between(std::string_view text, std::string_view mark) {
  std::vector<std::string_view> pieces;
  while (!trim(text).empty()) {
    if (pieces.size() == kMostRows) fail("the board has over {} rows, which is the limit", kMostRows);
    pieces.push_back(text.substr(0, text.find(mark)));
    text.remove_prefix(std::min(pieces.back().size() + mark.size(), text.size()));
  }
  return pieces;
}

// "RRG BBG" is two rows or two cells.
bool could_be_rows(const std::vector<std::string_view>& words) {
  return words.size() > 1 && std::ranges::all_of(words, [&](std::string_view word) {
           return word.size() > 1 && word.size() == words.front().size() &&
                  word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ.") == std::string_view::npos;
         });
}

// Words in Chinese or of emoji are short, or else do not draw on the same few characters.
bool are_rows_of_symbols(const std::vector<std::string_view>& words) {
  std::set<std::string_view> symbols;
  const std::size_t width = words.empty() ? 0 : span_of(words.front(), {}).count;
  for (const std::string_view word : words) {
    if (span_of(word, {}).count != width) return false;
    for (const std::string_view symbol : some_cells(word, {})) {
      if (is_ascii(symbol) || symbol == "色") return false;
      symbols.insert(symbol);
    }
  }
  return width > 2 && 2 * symbols.size() <= width * words.size();
}

// As a title, "Target: B" would be lost, and another problem solved.
void refuse_setting(std::string_view title, std::size_t line) {
  const std::size_t sign = title.find_first_of(":=");
  const std::string name = fold_case(title.substr(0, std::min<std::size_t>(sign, 32)));
  for (const std::string_view known : {"target", "origin"}) {
    if (sign != std::string_view::npos && name.starts_with(known))
      fail_at(line, "{} is a setting, and no title or row: remove it, and give {}", quote(title),
              option(known));
  }
}

// "1 2 | 3 4", but not "dark red | dark blue".
bool are_rows_between_bars(std::string_view text) {
  const std::vector<std::string_view> first =
      split(text.substr(0, std::min(text.find('|'), kLongestFirstRow)), " ,");
  const std::vector<std::string_view> last = split(text.substr(text.rfind('|') + 1, kLongestFirstRow), " ,");
  return first.size() > 1 && first.size() == last.size() && kind_of(first.front()) != kWord &&
         has_substance(first.front());
}

// Each step takes what it recognizes out of `rows_`.
class LayoutFinder {
 public:
  explicit LayoutFinder(const ReadOptions& options) : format_(options.format), size_(options.size) {}

  Layout find(std::string_view text, std::size_t first_line) && {
    collect_lines(text, first_line);
    if (may_have_surroundings()) surroundings_ = take_surroundings(rows_, layout_.notes);
    if (rows_.size() == 1 && may_guess()) unfold_line();
    choose_separator();
    settle_comments();
    take_headings();
    take_row_labels();
    settle_gaps();
    if (rows_.empty()) fail("the board is empty");
    measure();
    find_tiling();
    refuse_board_a_line();
    layout_.rows = std::move(rows_);
    return std::move(layout_);
  }

 private:
  bool may_guess() const { return format_ == Format::automatic || format_ == Format::rows; }
  Separator separator() const { return layout_.separator; }
  CellSpan span(const Line& line) const { return span_of(line.text, separator()); }
  bool has_given_height() const { return size_ && std::ssize(rows_) == size_->rows; }
  std::span<const Line> rows_after_first() const { return std::span(rows_).subspan(1); }

  // Text that minpaint wrote has none, and nor has text that is of the size given just as it stands.
  bool may_have_surroundings() const {
    if (rows_.empty() || layout_.settings || format_ == Format::chars) return false;
    if (!size_) return true;
    const std::size_t width = span_of(rows_.back().text, find_separator(rows_, format_)).count;
    return width * rows_.size() != static_cast<std::size_t>(size_->rows) * size_->cols;
  }

  void collect_lines(std::string_view text, std::size_t number) {
    bool after_blank = false;
    for (const std::string_view piece : pieces_between(text, "\n")) {
      const Line line = {piece, number++, after_blank};
      if (piece.empty()) {
        after_blank = true;
      } else if (trim(piece).starts_with(kSettingsMark)) {
        layout_.settings = {trim(piece).substr(kSettingsMark.size() - 1), line.number};
      } else if (is_comment(piece)) {
        comments_.push_back(line);
      } else {
        rows_.push_back(line);
        after_blank = false;
      }
    }
  }

  // On one line, as in an argument, rows may be parted by "/", by a typed "\n", or by ";" as in "1,2;3,4".
  void unfold_line() {
    const Line line = rows_.front();
    const std::string_view text = bare_row(line.text);
    std::vector<std::string_view> pieces;
    if (contains(text, "\\n")) {
      pieces = pieces_between(text, "\\n");
    } else if (contains(text, "/")) {
      pieces = pieces_between(text, "/");
    } else if (contains(text, ";") &&
               trim(text.substr(0, text.find(';'))).find_first_of(", ") != std::string_view::npos) {
      pieces = pieces_between(text, ";");
    } else if (contains(text, "|") && are_rows_between_bars(text)) {
      pieces = pieces_between(text, "|");
    } else if (text.size() <= 1 << 20) {
      pieces = split(text, " ,;|");
      const bool sized_as_rows = size_ && size_->cols > 1 && std::ssize(pieces) == size_->rows;
      if (!size_ && could_be_rows(pieces))
        fail("{} could be rows or cells: put / between rows, or give {}", quote(text),
             size_option(1, pieces.size()));
      if (!sized_as_rows && (size_ || !are_rows_of_symbols(pieces))) return;
    }
    if (pieces.size() < 2) return;
    rows_.clear();
    for (const std::string_view piece : pieces) rows_.push_back({piece, line.number});
  }

  void choose_separator() {
    layout_.separator = find_separator(rows_, format_);
    if (may_guess() && unwrap_single_column()) layout_.separator = find_separator(rows_, format_);
  }

  // A spreadsheet may hold each whole row in one cell.
  bool unwrap_single_column() {
    const auto is_one_cell = [&](const Line& line) {
      return bare_row(line.text).size() < trim(line.text).size() && !contains(bare_row(line.text), "\"");
    };
    if (separator().is_none()) {
      if (rows_.empty() || !std::ranges::all_of(rows_, is_one_cell)) return false;
      for (Line& line : rows_) line.text = bare_row(line.text);
      return true;
    }
    std::optional<std::size_t> column;
    for (const Line& line : rows_) {
      const CellSpan cells = span(line);
      if (cells.end > 0 && (cells.end != cells.first + 1 || column.value_or(cells.first) != cells.first))
        return false;
      if (cells.end > 0) column = cells.first;
    }
    if (!column || !separator().is_delimiter()) return false;
    for (Line& line : rows_) {
      CellCursor cursor(line.text, separator());
      for (std::size_t i = 0; i < *column; ++i) cursor.next();
      line.text = cursor.next().value_or("");
    }
    return true;
  }

  // "# . #" starts like a comment.
  void settle_comments() {
    if (rows_.empty() || has_given_height()) return;
    const std::size_t width = span(rows_.back()).count;
    if (!separator().is_spaces() && width > 1) return;
    std::erase_if(comments_, [&](const Line& line) {
      const std::vector<std::string_view> cells = split(line.text, kSpaces);
      return cells.size() != width || !std::ranges::all_of(cells, is_one_character);
    });
    if (comments_.empty()) return;
    if (!size_)
      fail_at(comments_.front().number, "this could be a comment or a row: give {}", option("size"));
    rows_.insert(rows_.end(), comments_.begin(), comments_.end());
    std::ranges::sort(rows_, {}, [](const Line& line) { return line.text.data(); });
  }

  void trim_empty_rows() {
    if (has_given_height()) return;
    while (!rows_.empty() && is_empty(rows_.back())) rows_.pop_back();
    if (!has_given_height()) rows_.erase(rows_.begin(), std::ranges::find_if_not(rows_, is_empty));
  }

  void take_headings() {
    for (trim_empty_rows(); rows_.size() > 1 && !has_given_height() && layout_.titles < kMostHeadings;
         trim_empty_rows()) {
      if (take_size_line() || take_labels()) return;
      const Line& first = rows_.front();
      const Likeness found = likeness(first.text, rows_after_first(), separator());
      if (found == Likeness::doubtful && !size_) {
        fail_at(first.number, "{} could be a heading or a row: give {} or {}", quote(trim(first.text)),
                size_option(rows_.size() - 1, span(first).count),
                size_option(rows_.size(), span(first).count));
      }
      const bool is_surplus_ruler = size_ && counts_up(some_cells(first.text, separator()));
      if ((found == Likeness::row && !is_surplus_ruler) || layout_.titles + 1 >= rows_.size()) return;
      const std::string_view title = trim(first.text, " \t,;\"#|");
      refuse_setting(title, first.number);
      layout_.notes.emplace_back(quote(title) + " was taken as a title", first.number);
      if (!layout_.title && !title.starts_with("sep=")) layout_.title = title;
      rows_.erase(rows_.begin());
      surroundings_.has_header = false;
      ++layout_.titles;
    }
  }

  bool take_labels() {
    LabeledRows table(rows_, separator(), layout_.notes);
    const bool has_both = !surroundings_.had_row_labels && table.take_both();
    had_header_ = has_both || table.take_header(surroundings_.has_header && !size_);
    if (has_both) after_row_labels();
    return had_header_;
  }

  void take_row_labels() {
    if (surroundings_.had_row_labels || format_ == Format::chars) return;
    if (LabeledRows(rows_, separator(), layout_.notes).take_first_column(size_)) after_row_labels();
  }

  // What is left of each row may be divided in another way than it was from its label.
  void after_row_labels() {
    surroundings_.had_row_labels = true;
    const auto is_one_cell = [&](const Line& line) { return span(line).count == 1; };
    if (!may_guess() || (!separator().is_spaces() && !std::ranges::all_of(rows_, is_one_cell))) return;
    const bool is_framed =
        std::ranges::all_of(rows_, [](const Line& line) { return trim(line.text).starts_with('|'); });
    if (is_framed) take_surroundings(rows_, layout_.notes);
    if (is_framed || std::ranges::all_of(rows_, is_one_cell)) choose_separator();
  }

  bool take_size_line() {
    const Line first = rows_.front();
    const std::vector<std::size_t> numbers = size_numbers(first.text);
    if (numbers.empty()) return false;
    std::size_t height = 0;
    CellSpan all = {0, SIZE_MAX, 0};
    for (const Line& line : rows_after_first()) {
      const CellSpan cells = span(line);
      if (cells.end == 0) continue;
      ++height;
      all = {cells.count, std::min(all.first, cells.first), std::max(all.end, cells.end)};
    }
    if (height == 0 || (height == 1 && all.count == 1)) return false;
    const std::size_t width = all.end - all.first;
    const CellSpan own = span(first);
    const bool fills_row = own.count == all.count && own.end - own.first == width;
    CellCursor cursor(rows_.back().text, separator());
    const bool could_be_row =
        fills_row && (!separator().is_none() || trim(first.text).size() == 1 || numbers.size() == 1) &&
        (has_numbers_after(rows_after_first(), separator(), 0) ||
         canonical_number(cursor.next().value_or("")));
    if (!gives_size(numbers, height, width)) {
      const bool is_no_row =
          separator().is_none() || (!fills_row && !has_numbers_after(rows_after_first(), separator(), 0));
      if (numbers.size() == 2 && is_no_row)
        fail_at(first.number, "the size is given as {}x{}, but {}x{} cells follow", numbers[0], numbers[1],
                height, width);
      if (numbers.size() == 3 && height > 2 && numbers[0] == height && numbers[1] == width && !size_)
        layout_.notes.emplace_back("this was read as a row; if it is the board's size, remove it",
                                   first.number);
      return false;
    }
    if (could_be_row && !size_) {
      fail_at(first.number, "{} could be a size or a row: give {} or {}", quote(trim(first.text)),
              size_option(height, width), size_option(height + 1, width));
    }
    layout_.notes.emplace_back("this was taken as the board's size", first.number);
    rows_.erase(rows_.begin());
    std::erase_if(rows_, is_empty);
    height_is_known_ = true;
    return true;
  }

  // Empty rows and blank lines among the rows.
  void settle_gaps() {
    if (rows_.empty() || has_given_height() || height_is_known_) return;
    if (size_) {
      std::erase_if(rows_, is_empty);
      return;
    }
    const std::size_t width = span(rows_.back()).count;
    for (const Line& line : rows_after_first()) {
      if (is_empty(line)) {
        fail_at(line.number, "an empty row could be holes or could part two boards: for holes, give {}",
                size_option(rows_.size(), width));
      }
      if (line.after_blank) {
        fail_at(line.number, "lines between blank ones could be rows or boards: give {} or {}",
                size_option(rows_.size(), width), size_option(1, width));
      }
    }
  }

  void measure() {
    std::vector<CellSpan> spans;
    spans.reserve(rows_.size());
    std::size_t first = SIZE_MAX;
    std::size_t end = 0;
    for (const Line& line : rows_) {
      const CellSpan& cells = spans.emplace_back(span(line));
      if (cells.end > 0) first = std::min(first, cells.first);
      end = std::max(end, cells.end);
    }
    if (end == 0) fail("the board is empty");
    if (size_ && std::cmp_equal(spans.front().count, size_->cols) && end <= spans.front().count) {
      first = 0;  // Empty columns at the edges are holes.
      end = size_->cols;
    }
    refuse_ragged(spans, end);
    if (first > 0 && separator().mark != "|")
      layout_.notes.emplace_back(fmt::format("left out {} on the left", counted(first, "empty column")));
    if (!is_usual(separator()))
      layout_.notes.emplace_back(fmt::format("{} was taken to part the cells; if it is a color, give {}",
                                             quote(separator().mark), option("format", "chars")));
    layout_.first_column = std::min(first, end);
    layout_.width = end - layout_.first_column;
  }

  // Our own drawings show their tiling: by signs on each cell, or by setting in every other row.
  void find_tiling() {
    if (!separator().is_spaces() || layout_.settings) return;
    const auto indent = [&](std::size_t row) { return rows_[row].text.find_first_not_of(" ["); };
    for (const TilingDefinition& tiling : kTilings) {
      bool has_signs = !tiling.shapes[0].before.empty() || !tiling.shapes[0].after.empty();
      bool is_set_in = tiling.overhang_x > 0 && rows_.size() > 1;
      for (int row = 0; row < std::min<int>(rows_.size(), kMostHeadings) && (has_signs || is_set_in); ++row) {
        const std::vector<std::string_view> cells = some_cells(rows_[row].text, separator());
        for (int col = 0; col < std::ssize(cells); ++col) {
          const CellShape& shape = tiling.shape_at({row, col});
          has_signs = has_signs &&
                      (cells[col] == "." || (cells[col].size() > 1 && cells[col].starts_with(shape.before) &&
                                             cells[col].ends_with(shape.after)));
        }
        const auto end_of_first = [&](std::size_t at) {
          return indent(at) + some_cells(rows_[at].text, separator()).front().size();
        };
        is_set_in = is_set_in && !cells.empty() &&
                    (row % 2 == 0 ? end_of_first(row) == end_of_first(0)
                                  : indent(row) > indent(0) && end_of_first(row) > end_of_first(0));
      }
      if (has_signs || (is_set_in && had_header_)) layout_.tiling = tiling.tiling;
      if (is_set_in && !had_header_ && rows_.size() > 2)
        layout_.notes.emplace_back(fmt::format("every other row is set in: for {}, give {}", tiling.cells,
                                               option("tiling", tiling.name)));
    }
  }

  void refuse_ragged(const std::vector<CellSpan>& spans, std::size_t end) const {
    if (std::ranges::all_of(spans, [&](const CellSpan& cells) { return cells.count >= end; })) return;
    const auto odd = std::ranges::find_if(
        spans, [&](const CellSpan& cells) { return cells.count != spans.front().count; });
    const auto index = static_cast<std::size_t>(odd - spans.begin());
    const bool on_one_line = rows_[index].number == rows_.front().number;
    fail_at(rows_[index].number, "{} has {}, but {} has {}",
            on_one_line ? fmt::format("row {}", index) : "this row", counted(odd->count, "cell"),
            on_one_line ? "row 0" : fmt::format("line {}", rows_.front().number), spans.front().count);
  }

  // Lines of 196 digits are more likely 14x14 boards than the rows of one.
  void refuse_board_a_line() {
    const std::size_t width = layout_.width;
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(static_cast<double>(width))));
    if (size_ || height_is_known_ || side * side != width || side < 6 || rows_.size() == width) return;
    if (side > 10 && side % 10 != 0 && separator().is_none() && format_ == Format::automatic)
      fail("each line could be a board or a row: give {} or {}", size_option(side, side),
           size_option(rows_.size(), width));
    layout_.notes.emplace_back(
        fmt::format("each line was read as a row; for a board a line, give {}", size_option(side, side)));
  }

  Format format_;
  std::optional<Size> size_;
  std::vector<Line> rows_;
  std::vector<Line> comments_;
  Surroundings surroundings_;
  bool had_header_ = false;
  bool height_is_known_ = false;
  Layout layout_;
};

}  // namespace

Layout layout_of(std::string_view text, std::size_t first_line, const ReadOptions& options) {
  return LayoutFinder(options).find(text, first_line);
}

}  // namespace minpaint::formats
