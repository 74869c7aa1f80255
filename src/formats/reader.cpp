#include "formats/reader.hpp"

#include <exception>

#include "formats/json_records.hpp"

namespace minpaint::formats {
namespace {

Splitter splitter_for(Input& input, const ReadOptions& /*options*/) {
  return json_splitter(input);
}

Size size_within(const Board& board, Size wanted) {
  const bool is_line = board.rows() == 1 || board.cols() == 1;
  const bool folds = is_line && board.cells().size() == static_cast<std::size_t>(wanted.rows) * wanted.cols;
  if (!folds && wanted != Size{board.rows(), board.cols()})
    fail("the board is {}x{}, but --size says {}x{}", board.rows(), board.cols(), wanted.rows, wanted.cols);
  return wanted;
}

void fit(Board& board, const ReadOptions& options) {
  if (board.tiling() == Tiling::graph) return;
  const Size own = {board.rows(), board.cols()};
  const Size size = options.size ? size_within(board, *options.size) : own;
  const Tiling tiling = options.tiling.value_or(board.tiling());
  if (size != own || tiling != board.tiling())
    board = Board(size.rows, size.cols, board.palette(), board.cells(), tiling);
}

}  // namespace

Reader::Reader(Source source, const ReadOptions& options)
    : input_(std::make_unique<Input>(std::move(source))), options_(options) {}

std::optional<Entry> Reader::next() {
  if (ended_) return std::nullopt;
  try {
    if (!splitter_) splitter_ = splitter_for(*input_, options_);
    std::optional<Entry> entry = splitter_();
    if (!entry && !started_) fail("the input is empty: it holds no board");
    started_ = true;
    ended_ = !entry;
    if (!entry) return std::nullopt;
    return Entry{[parse = std::move(entry->parse), options = options_, guessed = input_->guessed_encoding()] {
                   Record record = parse();
                   fit(record.board, options);
                   if (guessed)
                     record.notes.emplace_back("the input is not UTF-8, and was read as Windows-1252");
                   return record;
                 },
                 entry->bytes};
  } catch (const InputError&) {
    ended_ = true;  // The next board's start is not known.
    return Entry{[error = std::current_exception()]() -> Record { std::rethrow_exception(error); }};
  }
}

std::vector<Record> read_records(std::string_view bytes, const ReadOptions& options) {
  Reader reader(source_of(bytes), options);
  std::vector<Record> records;
  while (const std::optional<Entry> entry = reader.next()) records.push_back(entry->parse());
  return records;
}

}  // namespace minpaint::formats
