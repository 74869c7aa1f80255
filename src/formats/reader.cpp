#include "formats/reader.hpp"

#include <algorithm>
#include <exception>

#include "formats/board_builder.hpp"
#include "formats/splitters.hpp"

namespace minpaint::formats {

void fit(Board& board, std::optional<Size> wanted, std::optional<Tiling> new_tiling) {
  if (board.tiling() == Tiling::graph) return;
  const Size own = {board.rows(), board.cols()};
  const Size size = wanted.value_or(own);
  if (!folds_to(own, size))
    fail("the board is {}x{}, but {} says {}x{}", own.rows, own.cols, option("size"), size.rows, size.cols);
  const Tiling tiling = new_tiling.value_or(board.tiling());
  if (size != own || tiling != board.tiling())
    board = Board(size.rows, size.cols, board.palette(), board.cells(), tiling);
}

bool folds_to(Size own, Size wanted) {
  const auto cells = [](Size size) { return static_cast<std::size_t>(size.rows) * size.cols; };
  return own == wanted || ((own.rows == 1 || own.cols == 1) && cells(own) == cells(wanted));
}

Reader::Reader(Source source, const ReadOptions& options)
    : input_(std::make_unique<Input>(std::move(source), options.encoding)),
      options_(options),
      format_(options.format) {}

// Records and typed boards may take turns.
std::vector<Entry> Reader::next_piece() {
  if (format_ == Format::automatic) format_ = format_of(*input_);
  for (;; format_ = format_ == Format::json ? Format::rows : Format::json, splitter_ = nullptr) {
    if (!splitter_ && format_ == Format::json) splitter_ = json_splitter(*input_, options_);
    if (!splitter_ && format_ == Format::tatham) splitter_ = tatham_splitter(*input_);
    if (!splitter_) splitter_ = (format_ == Format::code ? code_splitter : rows_splitter)(*input_, options_);
    std::vector<Entry> entries = splitter_();
    if (!entries.empty() || input_->ahead().empty()) return entries;
  }
}

std::optional<Entry> Reader::next() try {
  if (waiting_.empty() && !ended_) std::ranges::reverse(waiting_ = next_piece());
  ended_ = waiting_.empty();
  if (!std::exchange(started_, true) && ended_) fail_as("no-board", "the input is empty: it holds no board");
  if (ended_) return std::nullopt;
  Entry entry = std::move(waiting_.back());
  waiting_.pop_back();
  entry.parse = [parse = std::move(entry.parse), line = entry.line, size = options_.size] {
    Record record = at_line(line, parse);
    at_line(line, [&] { fit(record.board, size); });
    return record;
  };
  return entry;
} catch (const InputError&) {
  started_ = ended_ = true;  // The next board's start is not known.
  return Entry{[error = std::current_exception()]() -> Record { std::rethrow_exception(error); }};
}

std::vector<Record> read_records(std::string_view bytes, const ReadOptions& options) {
  Reader reader(source_of(bytes), options);
  std::vector<Record> records;
  while (const std::optional<Entry> entry = reader.next()) records.push_back(entry->parse());
  return records;
}

Mask mask_of(const Board& board) {
  if (Mask mask = Mask::from_board(board); mask.names().size() > 1 || mask.names()[0] != kDotColor)
    return mask;
  return Mask::from_rows(std::vector(board.rows(), std::string(board.cols(), '.')));
}

Mask read_mask(Source source, std::optional<Size> size, const std::string& encoding) {
  // Zones such as "a" and "A" stay apart: no note could say that they had been merged.
  Reader reader(std::move(source), {Format::automatic, size, /*match_case=*/true, encoding,
                                    /*dots_are_colors=*/true, /*dots_are_holes=*/true});
  const Board board = reader.next().value_or(Entry()).parse().board;
  if (reader.next()) fail("a mask is one grid, but there are several");
  return mask_of(board);
}

}  // namespace minpaint::formats
