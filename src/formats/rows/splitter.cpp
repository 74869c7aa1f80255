#include "formats/rows/splitter.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <algorithm>
#include <array>
#include <deque>
#include <memory>
#include <utility>

#include "formats/input_limits.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/rows/contest.hpp"
#include "formats/rows/headings.hpp"
#include "formats/rows/layout.hpp"
#include "formats/rows/separator.hpp"
#include "formats/rows/surroundings.hpp"
#include "formats/rows/typed_board.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/plain_forms.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kLargeBlock = std::size_t{1} << 20;
constexpr std::size_t kLongestTitle = 1024;

// With ordinary pages, faulting them in takes longer than all the reading.
void reserve_large(std::vector<std::uint8_t>& bytes, std::size_t count) {
  if (count <= bytes.capacity()) return;
  bytes.reserve(count);
#ifdef MADV_HUGEPAGE
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  void* start = bytes.data();
  if (std::align(kHugePage, kHugePage, start, count) != nullptr)
    madvise(start, count - count % kHugePage, MADV_HUGEPAGE);
#endif
}

// The lines between blank ones, after any comments.
struct Paragraph {
  Block block;
  std::size_t rows = 0;
  bool has_settings = false;
  bool may_be_contest = false;
  std::size_t last_row_at = 0;

  std::string_view last_row() const {
    const std::string_view from = block.text().substr(last_row_at);
    return from.substr(0, from.find('\n'));
  }

  // The rows that a title is judged by.
  std::vector<Line> some_rows() const {
    std::vector<Line> lines;
    std::string_view text = block.text();
    while (!text.empty() && lines.size() < 64) {
      const std::string_view line = text.substr(0, text.find('\n'));
      if (!is_comment(line) && !is_empty_row(line)) lines.push_back({line});
      text.remove_prefix(line.size() + 1);
    }
    return lines;
  }
};

// One cell, or a few numbers beside a board of something else: a count, a target or a score, but no board.
bool is_scrap(std::string_view line, std::string_view row) {
  return width_of(line) < width_of(row) &&
         (width_of(line) == 1 ||
          (!size_numbers(line).empty() && (width_of(line) == 2 || std::ranges::none_of(row, is_digit))));
}

class RowsSplitter {
 public:
  RowsSplitter(Input& input, ReadOptions options) : input_(&input), options_(std::move(options)) {}

  std::optional<Entry> operator()() {
    while (cases_.empty()) {
      std::optional<Paragraph> board = options_.size ? next_paragraph() : next_with_headings();
      if (!board) return finish();
      if (!is_passed_over(*board) && !take_contest(*board)) return entry_of(std::move(*board));
    }
    Entry entry = std::move(cases_.front());
    cases_.pop_front();
    ++entries_;
    return entry;
  }

 private:
  std::optional<Entry> finish() {
    if (entries_ == 0 && has_empty_cells_)
      fail("the cells are all empty: if they are painted rather than typed, give a screenshot of them");
    if (const auto promised = std::exchange(promised_, std::nullopt); promised && *promised != entries_)
      fail("the input starts with the count {}, but holds {}", *promised, counted(entries_, "board"));
    return std::nullopt;
  }

  bool is_passed_over(const Paragraph& last) const {
    return entries_ > 0 && last.rows == 1 && !last.has_settings &&
           (is_lead_out(last.last_row()) || is_closing_zero(last.last_row()));
  }

  bool take_contest(Paragraph& paragraph) {
    if (options_.size || paragraph.has_settings || options_.format == Format::chars) return false;
    const std::optional<Contest> contest = contest_in(paragraph.block.text(), paragraph.block.first_line);
    if (!contest) return false;
    if (contest->is_rectangle) {
      paragraph.may_be_contest = width_of(paragraph.last_row()) > 1;
      return false;
    }
    if (contest->count) promised_ = entries_ + *contest->count;
    for (const auto& [rows, line, size] : contest->cases) {
      ReadOptions options = options_;
      options.size = size;
      cases_.push_back({[block = Block{{rows.begin(), rows.end()}, line}, options]() mutable {
                          Record record = typed_record(std::move(block), options);
                          const Size own = {record.board.rows(), record.board.cols()};
                          if (const Size given = options.size.value_or(own); own != given)
                            fail("the size is given as {}x{}, but {}x{} cells follow", given.rows, given.cols,
                                 own.rows, own.cols);
                          return record;
                        },
                        rows.size(), line});
    }
    return true;
  }

  Entry entry_of(Paragraph paragraph) {
    paragraph.block.is_among_others = entries_++ > 0 || ahead_;
    const std::size_t bytes = paragraph.block.bytes.size();
    const std::size_t line = paragraph.block.first_line;
    if (paragraph.block.text().starts_with(kRecordStart)) {
      return {[text = std::string(paragraph.block.text()), line] {
                return record_of(parse_json(text, line).root(), line);
              },
              bytes, line};
    }
    std::vector<Diagnostic> notes;
    if (!options_.size && continues_first(paragraph))
      notes.emplace_back("a blank line starts a new board; if it is all one, give " + option("size"));
    if (paragraph.may_be_contest)
      notes.emplace_back(
          "this was read as one board; if some lines are the sizes of several, put a blank line before each");
    return {[block = std::move(paragraph.block), options = options_, notes]() mutable {
              Record record = typed_record(std::move(block), options);
              record.notes.insert(record.notes.end(), notes.begin(), notes.end());
              return record;
            },
            bytes, line};
  }

  // A stray blank line makes two boards of one: as wide as each other, and seldom square.
  bool continues_first(const Paragraph& board) {
    if (++boards_ > 2 || board.has_settings || board.last_row().size() > kLongestTitle) return false;
    const std::size_t width = span_alone(board.last_row(), options_.format).count;
    return std::exchange(first_width_, width) == width && board.rows != width;
  }

  // A line on its own may be the title or the size of what follows, or a row of a double-spaced board.
  std::optional<Paragraph> next_with_headings() {
    std::optional<Paragraph> board = ahead_ ? std::exchange(ahead_, std::nullopt) : next_paragraph();
    if (!board) return std::nullopt;
    for (bool lone = board->rows == 1 && !board->has_settings; lone;) {
      ahead_ = next_paragraph();
      if (board->rows == 1 && is_passed_over(*board)) return board;
      if (!ahead_ && board->rows == 1 && !previous_row_.empty()) refuse_footer(*board);
      if (!ahead_ || (ahead_->rows == 1 && is_lead_out(ahead_->last_row())) ||
          !goes_with(board->last_row(), *ahead_))
        break;
      lone = ahead_->rows == 1;
      join(*board, *ahead_);
      ahead_.reset();
    }
    previous_row_ = board->last_row().size() <= kLongestTitle ? board->last_row() : "";
    return board;
  }

  bool goes_with(std::string_view line, const Paragraph& next) const {
    if (next.block.text().starts_with(kRecordStart)) return false;
    const std::vector<Line> rows = next.some_rows();
    const Separator separator = find_separator(rows, options_.format);
    const std::size_t width = span_of(rows.back().text, separator).end;
    if (next.rows == 1 && !next.has_settings && span_of(line, separator).end == width) return true;
    if (line.size() > kLongestTitle) return false;
    const std::vector<std::size_t> numbers = size_numbers(line);
    if (gives_size(numbers, next.rows, width) || is_lead_in(line) || is_scrap(line, rows.back().text))
      return true;
    if (next.rows == 1 && numbers.size() == 2 && std::ranges::count(numbers, width) > 0) return true;
    return likeness(line, rows, separator) != Likeness::row;
  }

  void refuse_footer(const Paragraph& last) const {
    const std::array<Line, 1> above = {{{previous_row_}}};
    if (likeness(last.last_row(), above, find_separator(above, options_.format)) == Likeness::title ||
        is_scrap(last.last_row(), previous_row_)) {
      fail_at(last.block.first_line,
              "{} is unlike the board above it: if it is a remark, start it with \"# \"",
              quote(last.last_row()));
    }
  }

  // Blank lines are put back, so that every line keeps its number.
  void join(Paragraph& first, const Paragraph& second) {
    std::vector<std::uint8_t>& bytes = first.block.bytes;
    if (first.rows == 1) joined_until_ = first.block.first_line + std::ranges::count(bytes, '\n');
    const std::size_t gap = second.block.first_line - joined_until_;
    require_room(first.block, gap + second.block.bytes.size());
    bytes.insert(bytes.end(), gap, '\n');
    first.last_row_at = bytes.size() + second.last_row_at;
    bytes.insert(bytes.end(), second.block.bytes.begin(), second.block.bytes.end());
    joined_until_ = second.block.first_line + std::ranges::count(second.block.bytes, '\n');
    first.rows += second.rows;
  }

  std::optional<Paragraph> next_paragraph() {
    Paragraph paragraph;
    std::size_t full_rows = 0;  // With a size: the rows so far, and the empty ones among them.
    std::size_t empty_rows = 0;
    while (const std::optional<std::string_view> line = next_line(paragraph)) {
      if (line->empty() && paragraph.block.bytes.empty()) continue;
      const bool is_gap = is_empty_row(*line);
      has_empty_cells_ = has_empty_cells_ || (is_gap && line->find_first_of(",;") != std::string_view::npos);
      const std::size_t height = full_rows + (line->empty() ? empty_rows : 0);
      const bool is_whole =
          options_.size ? std::cmp_greater_equal(height, options_.size->rows) : line->empty();
      if (is_gap && is_whole && paragraph.rows > 0) break;
      const std::size_t at = paragraph.block.bytes.size();
      append(paragraph.block, *line);
      if (is_gap && !line->empty() && full_rows > 0) ++empty_rows;
      if (trim(*line).starts_with(kSettingsMark) || line->starts_with(kRecordStart))
        paragraph.has_settings = true;
      if (is_gap || is_comment(*line)) continue;
      ++paragraph.rows;
      paragraph.last_row_at = at;
      if (options_.size && counts_as_board(*line, full_rows)) break;
    }
    if (paragraph.rows == 0) return std::nullopt;
    return paragraph;
  }

  // Whether the line holds a whole board; if it holds a row, that is counted.
  bool counts_as_board(std::string_view line, std::size_t& full_rows) {
    const Size size = options_.size.value_or(Size{});
    const CellSpan cells = span_alone(line, options_.format);
    board_a_line_ =
        board_a_line_ || (full_rows == 0 && cells.end == static_cast<std::size_t>(size.rows) * size.cols);
    if (std::cmp_greater_equal(cells.count, size.cols)) ++full_rows;
    return board_a_line_;
  }

  // A blank line comes back empty. Tabs alone, under a row with tabs, are an empty row instead.
  std::optional<std::string_view> next_line(const Paragraph& paragraph) {
    std::optional<std::string_view> line = input_->take_line();
    if (!line) return std::nullopt;
    if (line->ends_with('\x1A')) line->remove_suffix(1);  // How DOS ends a file.
    const bool is_json = line->starts_with(kSettingsMark) || line->starts_with(kRecordStart);
    if (!is_json && !is_ascii(*line)) line = tidied_ = tidied(*line, Tidy::all);
    if (!trim(*line).empty()) return line;
    return contains(*line, "\t") && paragraph.rows > 0 && contains(trim(paragraph.last_row()), "\t") ? *line
                                                                                                     : "";
  }

  void append(Block& block, std::string_view line) const {
    std::vector<std::uint8_t>& bytes = block.bytes;
    if (bytes.empty()) block.first_line = input_->line() - 1;
    require_room(block, line.size() + 1);
    // A large board is probably the whole file, and growing to it by steps would copy it again and again.
    if (bytes.size() + line.size() > kLargeBlock)
      reserve_large(bytes, std::min(input_->source_size() + 1, kMostBytes));
    const auto* const start = reinterpret_cast<const std::uint8_t*>(line.data());
    bytes.insert(bytes.end(), start, start + line.size());
    bytes.push_back('\n');
  }

  static void require_room(const Block& block, std::size_t more) {
    if (block.bytes.size() + more > kMostBytes)
      fail_at(block.first_line, "a board may take at most {} MiB of text", kMostBytes >> 20);
  }

  Input* input_;
  ReadOptions options_;
  std::optional<Paragraph> ahead_;
  std::deque<Entry> cases_;
  std::optional<std::size_t> promised_;  // How many entries a contest's count calls for.
  std::size_t entries_ = 0;
  bool has_empty_cells_ = false;
  std::string previous_row_;
  std::string tidied_;
  std::size_t joined_until_ = 0;  // The number of the line after the paragraphs joined so far.
  std::size_t boards_ = 0;
  std::size_t first_width_ = 0;
  bool board_a_line_ = false;
};

}  // namespace

Splitter rows_splitter(Input& input, const ReadOptions& options) {
  return RowsSplitter(input, options);
}

}  // namespace minpaint::formats
