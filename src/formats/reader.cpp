#include "formats/reader.hpp"

#include <exception>

#include "formats/code/splitter.hpp"
#include "formats/detect.hpp"
#include "formats/json/splitter.hpp"
#include "formats/rows/splitter.hpp"
#include "formats/tatham/tatham.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::formats {
namespace {

Splitter splitter_for(Input& input, const ReadOptions& options) {
  const Format format = options.format == Format::automatic ? format_of(input) : options.format;
  if (format == Format::json) return json_splitter(input, options);
  if (format == Format::tatham) return tatham_splitter(input);
  if (format == Format::code) return code_splitter(input, options);
  return rows_splitter(input, options);
}

}  // namespace

void fit(Board& board, std::optional<Size> wanted, std::optional<Tiling> new_tiling) {
  if (board.tiling() == Tiling::graph) return;
  const Size own = {board.rows(), board.cols()};
  const Size size = wanted ? folded_size(own, *wanted) : own;
  const Tiling tiling = new_tiling.value_or(board.tiling());
  if (size != own || tiling != board.tiling())
    board = Board(size.rows, size.cols, board.palette(), board.cells(), tiling);
}

Board with_dots_as_color(const Board& board) {
  std::vector<Color> palette = board.palette();
  const auto dot = static_cast<ColorId>(palette.size());
  Cells cells;
  cells.reserve(board.cells().size());
  bool has_dots = false;
  for (std::size_t i = 0; i < board.cells().size(); ++i) {
    const ColorId id = board.cells()[i];
    has_dots = has_dots || id == kHole;
    cells.push_back(id == kHole ? dot : id);
  }
  std::string name(kDotColor);
  while (board.find_color(name)) name += '_';
  if (has_dots) palette.emplace_back(name);
  return board.repainted(std::move(palette), std::move(cells));
}

Board with_dots_settled(Board board, const ReadOptions& options) {
  const bool has_two_signs = board.palette().size() == 1 && board.cols() > 1 && !options.dots_are_holes;
  return has_two_signs ? with_dots_as_color(board) : std::move(board);
}

std::optional<Entry> take_first(std::deque<Entry>& entries) {
  if (entries.empty()) return std::nullopt;
  Entry entry = std::move(entries.front());
  entries.pop_front();
  return entry;
}

std::string size_option(std::size_t rows, std::size_t cols) {
  return option("size", fmt::format("{}x{}", rows, cols));
}

Size folded_size(Size own, Size wanted) {
  const auto cells = [](Size size) { return static_cast<std::size_t>(size.rows) * size.cols; };
  const bool folds = (own.rows == 1 || own.cols == 1) && cells(own) == cells(wanted);
  if (!folds && wanted != own)
    fail("the board is {}x{}, but {} says {}x{}", own.rows, own.cols, option("size"), wanted.rows,
         wanted.cols);
  return wanted;
}

Reader::Reader(Source source, const ReadOptions& options)
    : input_(std::make_unique<Input>(std::move(source), options.encoding)), options_(options) {}

std::optional<Entry> Reader::next() {
  if (ended_) return std::nullopt;
  try {
    if (!splitter_) splitter_ = splitter_for(*input_, options_);
    std::optional<Entry> entry = splitter_();
    if (!entry && !started_) fail_as("no-board", "the input is empty: it holds no board");
    started_ = true;
    ended_ = !entry;
    if (!entry) return std::nullopt;
    entry->parse = [parse = std::move(entry->parse), line = entry->line, options = options_] {
      Record record = at_line(line, parse);
      at_line(line, [&] { fit(record.board, options.size); });
      if (options.dots_are_colors) record.board = with_dots_as_color(record.board);
      return record;
    };
    return entry;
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
