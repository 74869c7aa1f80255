// Cuts typed text into boards at blank lines. A title, a remark or a lone row goes with its neighbor.
#include <algorithm>
#include <set>
#include <utility>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "formats/cell_kinds.hpp"
#include "formats/rows/reading.hpp"
#include "formats/splitters.hpp"
#include "text/plain_forms.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kLongestRemark = 1024;

// The lines between blank ones.
struct Paragraph {
  Block block;
  std::size_t end_line = 0;
  std::size_t rows = 0;  // Its lines, but for comments and empty rows.
  std::string last_row;  // Its start, if it is long.
  bool is_even = true;   // The rows are equally long.
  bool has_settings = false;
  bool is_text = false;  // It is no board by itself.
};

// A large board is probably the whole file, and growing to it by steps would copy it again and again. With
// ordinary pages, faulting them in takes longer than all the reading.
void append(Block& block, std::string_view text, std::size_t file_size) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  std::vector<std::uint8_t>& bytes = block.bytes;
  require_room(bytes.size() + text.size(), block.first_line);
  if (std::size_t size = std::min(file_size + 1, kMostBytes);
      bytes.size() + text.size() > kHugePage / 2 && size > bytes.capacity()) {
    bytes.reserve(size);
#ifdef MADV_HUGEPAGE
    if (void* start = bytes.data(); std::align(kHugePage, kHugePage, start, size) != nullptr)
      madvise(start, size - size % kHugePage, MADV_HUGEPAGE);
#endif
  }
  bytes.reserve(256);
  const auto* const start = reinterpret_cast<const std::uint8_t*>(text.data());
  bytes.insert(bytes.end(), start, start + text.size());
}

// "Level 4", "3 4" or a few lines of words.
bool holds_only_text(const Paragraph& paragraph) try {
  const std::string_view text = paragraph.block.text();
  if (paragraph.has_settings || text.size() > kLongestRemark || (paragraph.rows > 1 && paragraph.is_even))
    return false;
  if (paragraph.rows > 1) {
    const std::vector<std::string_view> words = split(text, " \t\n,;");
    const auto is_word = [](std::string_view word) { return kind_of(word) == kWord && has_lower_case(word); };
    return std::set(text.begin(), text.end()).size() > 10 &&
           4 * std::set(words.begin(), words.end()).size() > 3 * words.size() &&
           std::ranges::any_of(split(text.substr(0, text.find('\n')), " \t,;"), is_word) &&
           typed_record(paragraph.block, {}).board.rows() < 2;
  }
  const std::string_view row = trim(paragraph.last_row);
  if (size_numbers(row).size() > (row.size() < 4 ? 0 : 1) || row == ">>>" || contains(row, "://") ||
      (row.size() < 4 && width_of(row) == 1))
    return true;
  typed_record(paragraph.block, {});
  return false;
} catch (const InputError& error) {
  const std::string code = diagnostic_of(error).code;
  return paragraph.rows > 1 ? code != "unused-setting" : code == "not-a-board";
}

// A row of a double-spaced board, or a title such as "EASY" that has none of the board's colors.
bool goes_with(std::string_view line, const Paragraph& next) {
  if (next.rows == 1 && !next.has_settings) return width_of(line) == width_of(next.last_row);
  const std::string_view text = next.block.text();
  const std::vector<std::string_view> cells = some_cells(line, usual_separator(line));
  const auto is_known = [&](std::string_view cell) {
    return contains(text.substr(text.size() - std::min(text.size(), kLongestRemark)), cell);
  };
  return 2 * std::ranges::count_if(cells, is_known) < std::ssize(cells);
}

// Blank lines are put back, so that every line keeps its number.
void join(Paragraph& first, Paragraph second) {
  append(first.block, std::string(second.block.first_line - first.end_line, '\n'), 0);
  append(first.block, second.block.text(), 0);
  second.block = std::move(first.block);
  second.rows += first.rows;
  second.is_even = false;
  second.has_settings = second.has_settings || first.has_settings;
  first = std::move(second);
}

class RowsSplitter {
 public:
  RowsSplitter(Input& input, ReadOptions options) : input_(&input), options_(std::move(options)) {}

  std::vector<Entry> operator()() {
    std::optional<Paragraph> board = options_.size ? next_paragraph() : next_with_remarks();
    if (!board && entries_ == 0 && has_empty_cells_)
      fail_as("no-board", "the cells are all empty: if they are painted, give a screenshot of them");
    if (!board && promised_.value_or(entries_) != entries_)
      fail_as("not-a-board", "the input starts with the count {}, but holds {}", promised_.value_or(0),
              counted(entries_, "board"));
    if (!board) return {};
    const bool may_be_contest = !options_.size && !board->has_settings && options_.format != Format::chars;
    if (Contest contest = may_be_contest ? contest_in(board->block, options_) : Contest();
        !contest.cases.empty()) {
      if (contest.count) promised_ = entries_ + *contest.count;
      entries_ += contest.cases.size();
      return std::move(contest.cases);
    }
    const std::size_t bytes = board->block.bytes.size();
    const std::size_t line = board->block.first_line;
    const bool may_go_on = ++entries_ <= 2 && !options_.size && continues_first(*board);
    auto parse = [block = std::move(board->block), options = options_, may_go_on]() mutable {
      Record record = typed_record(std::move(block), options);
      if (may_go_on)
        record.notes.push_back(
            coded("set-aside", "the gap above starts a new board; if it is all one, give " + option("size")));
      return record;
    };
    return one_entry(std::move(parse), bytes, line);
  }

 private:
  // A stray gap makes two boards of one: as wide as each other, and seldom as high.
  bool continues_first(const Paragraph& board) {
    if (board.has_settings) return false;
    const auto [rows, width] = std::exchange(first_size_, {board.rows, width_of(board.last_row)});
    return width == first_size_.second && rows != board.rows;
  }

  // Text after the last board goes with it. A program that names its format is not kept waiting for that.
  std::optional<Paragraph> next_with_remarks() {
    std::optional<Paragraph> board =
        next_board_ ? std::exchange(next_board_, std::nullopt) : next_with_headings();
    if (!board || board->has_settings || options_.format != Format::automatic) return board;
    next_board_ = next_with_headings();
    if (next_board_ && next_board_->is_text) {
      if (!is_closing_zero(next_board_->last_row)) join(*board, std::move(*next_board_));
      next_board_.reset();
    }
    return board;
  }

  std::optional<Paragraph> next_with_headings() {
    std::optional<Paragraph> board =
        next_paragraph_ ? std::exchange(next_paragraph_, std::nullopt) : next_paragraph();
    for (bool is_lone = board && board->rows == 1;
         board && !board->has_settings && (board->is_text || is_lone);) {
      next_paragraph_ = next_paragraph();
      if (!next_paragraph_ || (!board->is_text && !goes_with(board->last_row, *next_paragraph_))) break;
      is_lone = next_paragraph_->rows == 1;
      next_paragraph_->is_text = next_paragraph_->is_text && board->is_text;
      join(*board, std::move(*next_paragraph_));
      next_paragraph_.reset();
    }
    return board;
  }

  // With a size, a board ends at the first gap after its rows; or one line may hold it all.
  std::optional<Paragraph> next_paragraph() {
    Paragraph paragraph;
    const auto [rows, cols] = options_.size.value_or(Size{0, 0});
    for (int height = 0; const std::optional<std::string_view> line = peek_line(paragraph);) {
      if (line->starts_with(R"({")") && options_.format == Format::automatic) break;
      if (paragraph.rows > 0 && starts_board(*line, paragraph, height >= rows)) break;
      const bool is_gap = is_empty_row(*line);
      has_empty_cells_ = has_empty_cells_ || (is_gap && line->find_first_of(",;") != std::string_view::npos);
      const bool ends = is_gap && paragraph.rows > 0 && (options_.size ? height >= rows : line->empty());
      if (!ends && (!line->empty() || !paragraph.block.bytes.empty()) && add(paragraph, *line, is_gap) &&
          options_.size) {
        const CellSpan cells =
            span_of(*line, options_.format == Format::chars ? Separator() : usual_separator(*line));
        has_board_a_line_ = has_board_a_line_ || (height == 0 && cells.end == std::size_t{1} * rows * cols);
        height += has_board_a_line_ ? rows : static_cast<int>(std::cmp_greater_equal(cells.count, cols));
      }
      input_->take_line();
      if (ends || (has_board_a_line_ && height > 0)) break;
    }
    paragraph.is_text = paragraph.rows > 0 && !options_.size && holds_only_text(paragraph);
    return paragraph.rows == 0 ? std::nullopt : std::optional(std::move(paragraph));
  }

  // Where a comment heads one board, the next comment heads another.
  bool starts_board(std::string_view line, const Paragraph& above, bool is_whole) const {
    if (line.starts_with(kSettingsMark)) return above.has_settings;
    const auto heads = [](std::string_view text) {
      return is_sure_comment(text) && !text.starts_with("```");
    };
    if (above.rows < 2 || !heads(line) || contains(line, ":")) return false;
    return options_.size
               ? is_whole
               : !above.has_settings && heads(above.block.text().substr(0, above.block.text().find('\n')));
  }

  // Returns whether the line may be a row.
  bool add(Paragraph& paragraph, std::string_view line, bool is_gap) const {
    if (paragraph.block.bytes.empty()) paragraph.block.first_line = input_->line();
    append(paragraph.block, line, input_->source_size());
    paragraph.block.bytes.push_back('\n');
    paragraph.end_line = input_->line() + 1;
    paragraph.has_settings = paragraph.has_settings || trim(line).starts_with(kSettingsMark);
    if (is_gap || is_sure_comment(line) || trim(line) == "#")
      return is_gap && !line.empty() && paragraph.rows > 0;
    line = line.substr(0, kLongestRemark);
    paragraph.is_even =
        paragraph.rows++ == 0 || (paragraph.is_even && line.size() == paragraph.last_row.size());
    paragraph.last_row = line;
    return true;
  }

  // A blank line comes back empty. Tabs alone, under a row with tabs, are an empty row instead.
  std::optional<std::string_view> peek_line(const Paragraph& paragraph) {
    std::optional<std::string_view> line = input_->peek_line();
    if (!line) return std::nullopt;
    if (line->ends_with('\x1A')) line->remove_suffix(1);  // How DOS ends a file.
    if (!is_ascii(*line) && !line->starts_with(kSettingsMark)) line = tidied_ = tidied(*line, Tidy::all);
    return !trim(*line).empty() || (contains(*line, "\t") && contains(trim(paragraph.last_row), "\t")) ? *line
                                                                                                       : "";
  }

  Input* input_;
  ReadOptions options_;
  // What has been taken from the input, and belongs to a later board.
  std::optional<Paragraph> next_paragraph_;
  std::optional<Paragraph> next_board_;
  std::optional<std::size_t> promised_;  // How many entries a contest's count calls for.
  std::size_t entries_ = 0;
  std::pair<std::size_t, std::size_t> first_size_;
  std::string tidied_;
  bool has_empty_cells_ = false;
  bool has_board_a_line_ = false;
};

}  // namespace

PieceSplitter rows_splitter(Input& input, const ReadOptions& options) {
  return RowsSplitter(input, options);
}

}  // namespace minpaint::formats
