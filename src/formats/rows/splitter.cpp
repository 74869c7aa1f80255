#include "formats/rows/splitter.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <algorithm>
#include <deque>
#include <memory>
#include <set>
#include <utility>

#include "formats/cell_kinds.hpp"
#include "formats/input_limits.hpp"
#include "formats/json/parser.hpp"
#include "formats/json/tree_record.hpp"
#include "formats/rows/cells.hpp"
#include "formats/rows/contest.hpp"
#include "formats/rows/typed_board.hpp"
#include "text/diagnostic.hpp"
#include "text/plain_forms.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kLargeBlock = std::size_t{1} << 20;
constexpr std::size_t kLongestRemark = 1024;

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

// The lines between blank ones.
struct Paragraph {
  Block block;
  std::size_t end_line = 0;
  std::size_t rows = 0;  // Its lines, but for comments and empty rows.
  std::size_t last_row_at = 0;
  std::size_t last_row_size = 0;
  bool is_even = true;  // They are equally long.
  bool has_settings = false;
  bool is_record = false;
  bool is_text = false;  // It is no board by itself, and goes with the one beside it.
  bool follows_comment = false;

  std::string_view last_row() const { return block.text().substr(last_row_at, last_row_size); }
};

// "Level 4", "3 4" or a few lines of words.
bool holds_only_text(const Paragraph& paragraph) {
  const std::string_view text = paragraph.block.text();
  if (paragraph.has_settings || text.size() > kLongestRemark) return false;
  if (paragraph.rows > 1) {
    const std::vector<std::string_view> words = split(text, " \t\n,;");
    const auto has_word = [](std::string_view line) {
      return std::ranges::any_of(split(line, " \t,;"), [](auto word) { return kind_of(word) == kWord; });
    };
    return !paragraph.is_even && std::set(text.begin(), text.end()).size() > 10 && has_lower_case(text) &&
           4 * std::set(words.begin(), words.end()).size() > 3 * words.size() &&
           has_word(text.substr(0, text.find('\n')));
  }
  const std::string_view row = trim(paragraph.last_row());
  if (row.size() < 4 && (width_of(row) == 1 || row == ">>>" || !size_numbers(row).empty())) return true;
  if (size_numbers(row).size() > 1 ||
      (has_lower_case(row) && std::ranges::any_of(row, is_digit) && contains(row, " ")))
    return true;
  try {
    typed_record(paragraph.block, {});
    return false;
  } catch (const Refusal& refusal) {
    return refusal.diagnostic().code == "not-a-board";
  } catch (const InputError&) {
    return false;
  }
}

// A row of a double-spaced board, or a title such as "EASY" that has none of the board's colors.
bool goes_with(std::string_view line, const Paragraph& next) {
  if (next.rows == 1 && !next.has_settings) return width_of(line) == width_of(next.last_row());
  const std::string_view sample = next.block.text().substr(
      next.last_row_at - std::min(next.last_row_at, kLongestRemark), 2 * kLongestRemark);
  const std::vector<std::string_view> cells = some_cells(line, usual_separator(line));
  return 2 * std::ranges::count_if(cells, [&](std::string_view cell) { return contains(sample, cell); }) <
         std::ssize(cells);
}

class RowsSplitter {
 public:
  RowsSplitter(Input& input, ReadOptions options) : input_(&input), options_(std::move(options)) {}

  std::optional<Entry> operator()() {
    while (cases_.empty()) {
      std::optional<Paragraph> board = options_.size ? next_paragraph() : next_with_remarks();
      if (!board) return finish();
      if (!take_contest(*board)) return entry_of(std::move(*board));
    }
    ++entries_;
    return take_first(cases_);
  }

 private:
  std::optional<Entry> finish() {
    if (entries_ == 0 && has_empty_cells_)
      fail_as("no-board",
              "the cells are all empty: if they are painted rather than typed, give a screenshot of them");
    if (const auto promised = std::exchange(promised_, std::nullopt); promised && *promised != entries_)
      fail_as("not-a-board", "the input starts with the count {}, but holds {}", *promised,
              counted(entries_, "board"));
    return std::nullopt;
  }

  bool take_contest(const Paragraph& paragraph) {
    if (options_.size || paragraph.has_settings || options_.format == Format::chars ||
        (paragraph.is_even && paragraph.last_row_size > 3))
      return false;
    const std::optional<Contest> contest = contest_in(paragraph.block.text(), paragraph.block.first_line);
    if (!contest) return false;
    if (contest->is_rectangle) {
      const auto is_tall = [](const Contest::Case& each) { return each.size.rows > 1; };
      if (!contest->is_whole || !std::ranges::all_of(contest->cases, is_tall)) return false;
      const Diagnostic cause = coded("ambiguous",
                                     "some lines could be the sizes of several boards: put a blank line "
                                     "before each, or for one board give " +
                                         size_option(paragraph.rows, width_of(paragraph.last_row())));
      cases_.push_back({[cause]() -> Record { throw Refusal(cause); }, 0, paragraph.block.first_line});
      return true;
    }
    if (contest->count) promised_ = entries_ + *contest->count;
    for (const auto& [rows, line, size] : contest->cases) {
      ReadOptions options = options_;
      options.size = size;
      cases_.push_back({[block = Block{{rows.begin(), rows.end()}, line}, options]() mutable {
                          Record record = typed_record(std::move(block), options);
                          const Size own = {record.board.rows(), record.board.cols()};
                          if (const Size given = options.size.value_or(own); own != given)
                            fail_as("not-a-board", "the size is given as {}x{}, but {}x{} cells follow",
                                    given.rows, given.cols, own.rows, own.cols);
                          return record;
                        },
                        rows.size(), line});
    }
    return true;
  }

  Entry entry_of(Paragraph paragraph) {
    const std::size_t bytes = paragraph.block.bytes.size();
    const std::size_t line = paragraph.block.first_line;
    const bool may_be_rest = ++entries_ <= 2 && !options_.size && continues_first(paragraph);
    if (paragraph.is_record)
      return {[text = std::string(paragraph.block.text()), line, options = options_] {
                return record_of(parse_json(text, line).root(), line, options);
              },
              bytes, line};
    const std::string_view gap = paragraph.follows_comment ? "a comment" : "a blank line";
    return {[block = std::move(paragraph.block), options = options_, may_be_rest, gap]() mutable {
              Record record = typed_record(std::move(block), options);
              if (may_be_rest)
                record.notes.push_back(coded(
                    "set-aside",
                    fmt::format("{} starts a new board; if it is all one, give {}", gap, option("size"))));
              return record;
            },
            bytes, line};
  }

  // A stray blank line makes two boards of one: as wide as each other, and seldom as high.
  bool continues_first(const Paragraph& board) {
    if (board.has_settings || board.last_row_size > kLongestRemark) return false;
    const std::size_t width = width_of(board.last_row());
    const auto [first_rows, first_width] = std::exchange(first_size_, {board.rows, width});
    return first_width == width && (first_rows != board.rows || board.follows_comment);
  }

  // Text after the last board goes with it. A program that names its format is not kept waiting for that.
  std::optional<Paragraph> next_with_remarks() {
    std::optional<Paragraph> board =
        next_board_ ? std::exchange(next_board_, std::nullopt) : next_with_headings();
    if (!board || board->has_settings || options_.format != Format::automatic) return board;
    next_board_ = next_with_headings();
    if (next_board_ && next_board_->is_text) {
      if (!is_closing_zero(next_board_->last_row())) join(*board, *next_board_);
      next_board_.reset();
    }
    return board;
  }

  std::optional<Paragraph> next_with_headings() {
    std::optional<Paragraph> board =
        next_paragraph_ ? std::exchange(next_paragraph_, std::nullopt) : next_paragraph();
    if (!board) return std::nullopt;
    board->is_text = holds_only_text(*board);
    for (bool is_lone = board->rows == 1 && !board->has_settings; board->is_text || is_lone;) {
      next_paragraph_ = next_paragraph();
      if (!next_paragraph_ || next_paragraph_->is_record ||
          (!board->is_text && !goes_with(board->last_row(), *next_paragraph_)))
        break;
      is_lone = next_paragraph_->rows == 1 && !next_paragraph_->has_settings;
      board->is_text = board->is_text && holds_only_text(*next_paragraph_);
      join(*board, *next_paragraph_);
      next_paragraph_.reset();
    }
    return board;
  }

  // Blank lines are put back, so that every line keeps its number.
  static void join(Paragraph& first, const Paragraph& second) {
    std::vector<std::uint8_t>& bytes = first.block.bytes;
    const std::size_t gap = second.block.first_line - first.end_line;
    require_room(first.block, gap + second.block.bytes.size());
    bytes.insert(bytes.end(), gap, '\n');
    first.last_row_at = bytes.size() + second.last_row_at;
    first.last_row_size = second.last_row_size;
    bytes.insert(bytes.end(), second.block.bytes.begin(), second.block.bytes.end());
    first.end_line = second.end_line;
    first.rows += second.rows;
    first.is_even = false;
    first.has_settings = first.has_settings || second.has_settings;
  }

  std::optional<Paragraph> next_paragraph() {
    Paragraph paragraph = {.follows_comment = held_line_.has_value()};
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
      if (paragraph.rows > 0 && starts_board(*line, paragraph, full_rows)) {
        held_line_ = *line;
        break;
      }
      if (is_gap && !line->empty() && full_rows > 0) ++empty_rows;
      if (add(paragraph, *line, is_gap) &&
          (paragraph.is_record || (options_.size && counts_as_board(*line, full_rows))))
        break;
    }
    if (paragraph.rows == 0) return std::nullopt;
    return paragraph;
  }

  // Where a comment heads one board, the next comment heads another.
  bool starts_board(std::string_view line, const Paragraph& above, std::size_t full_rows) const {
    if (line.starts_with(kRecordStart) || (above.has_settings && line.starts_with(kSettingsMark)))
      return true;
    if (above.rows < 2 || !is_sure_comment(line) || line.starts_with("```") || contains(line, ":"))
      return false;
    if (options_.size) return std::cmp_greater_equal(full_rows, options_.size->rows);
    const std::string_view first = above.block.text().substr(0, above.block.text().find('\n'));
    return !above.has_settings && is_sure_comment(first) && !first.starts_with("```");
  }

  // Returns whether the line may be a row.
  bool add(Paragraph& paragraph, std::string_view line, bool is_gap) const {
    if (line.starts_with(kRecordStart)) paragraph = {.is_record = true};  // Comments above it are no JSON.
    const std::size_t at = paragraph.block.bytes.size();
    append(paragraph.block, line);
    paragraph.end_line = input_->line();
    paragraph.has_settings =
        paragraph.has_settings || paragraph.is_record || trim(line).starts_with(kSettingsMark);
    if (is_gap || is_sure_comment(line) || trim(line) == "#") return false;
    if (paragraph.rows++ > 0 && line.size() != paragraph.last_row_size) paragraph.is_even = false;
    paragraph.last_row_at = at;
    paragraph.last_row_size = line.size();
    return true;
  }

  // Whether the line holds a whole board; if it holds a row, that is counted.
  bool counts_as_board(std::string_view line, std::size_t& full_rows) {
    const Size size = options_.size.value_or(Size{});
    const CellSpan cells =
        span_of(line, options_.format == Format::chars ? Separator() : usual_separator(line));
    board_a_line_ =
        board_a_line_ || (full_rows == 0 && cells.end == static_cast<std::size_t>(size.rows) * size.cols);
    if (std::cmp_greater_equal(cells.count, size.cols)) ++full_rows;
    return board_a_line_;
  }

  // A blank line comes back empty. Tabs alone, under a row with tabs, are an empty row instead.
  std::optional<std::string_view> next_line(const Paragraph& paragraph) {
    if (held_line_) return tidied_ = std::exchange(held_line_, std::nullopt).value_or("");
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
    bytes.reserve(256);
    require_room(block, line.size() + 1);
    // A large board is probably the whole file, and growing to it by steps would copy it again and again.
    if (bytes.size() + line.size() > kLargeBlock)
      reserve_large(bytes, std::min(input_->source_size() + 1, kMostBytes));
    const auto* const start = reinterpret_cast<const std::uint8_t*>(line.data());
    bytes.insert(bytes.end(), start, start + line.size());
    bytes.push_back('\n');
  }

  static void require_room(const Block& block, std::size_t more) {
    if (block.bytes.size() + more > kMostBytes) refuse_long_text(block.first_line);
  }

  Input* input_;
  ReadOptions options_;
  // What has been taken from the input, and belongs to a later board.
  std::optional<std::string> held_line_;
  std::optional<Paragraph> next_paragraph_;
  std::optional<Paragraph> next_board_;
  std::deque<Entry> cases_;

  std::optional<std::size_t> promised_;  // How many entries a contest's count calls for.
  std::size_t entries_ = 0;
  std::pair<std::size_t, std::size_t> first_size_;
  std::string tidied_;
  bool has_empty_cells_ = false;
  bool board_a_line_ = false;
};

}  // namespace

Splitter rows_splitter(Input& input, const ReadOptions& options) {
  return RowsSplitter(input, options);
}

}  // namespace minpaint::formats
