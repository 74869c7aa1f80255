#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "board/size.hpp"
#include "formats/input.hpp"
#include "formats/names.hpp"
#include "formats/record.hpp"

namespace minpaint::formats {

struct ReadOptions {
  Format format = Format::automatic;
  /// Settles what typed text leaves open, and folds a board that is all on one line.
  std::optional<Size> size;
  bool match_case = false;
  /// Of a source that has no byte order mark. Empty for UTF-8.
  std::string encoding;
  /// The board has no holes. What would be one has the color `kDotColor`.
  bool dots_are_colors = false;
  /// A dot is a hole, even beside just one other sign. With `dots_are_colors`, unless all cells are dots.
  bool dots_are_holes = false;
  /// Options give these, so the input's own may be left unread.
  bool has_target = false;
  bool has_origin = false;
};

/// Gives a grid any size and tiling that are asked for. Throws `InputError` if the size is not its own.
void fit(Board& board, std::optional<Size> wanted, std::optional<Tiling> new_tiling = std::nullopt);

/// The text of one board, cut from its input and not yet understood.
struct Entry {
  /// Does most of the reading, on any thread. Call it once. Throws `InputError`.
  std::function<Record()> parse;
  std::size_t bytes = 0;
  std::size_t line = 1;  ///< Where it starts.
};

/// Gives an input's entries in turn, then nothing.
using Splitter = std::function<std::optional<Entry>()>;

/// Finds the format of a source and cuts it into boards, holding no more of it than one board takes.
class Reader {
 public:
  Reader(Source source, const ReadOptions& options);

  /// Bad input comes as an entry that throws. There is always a first entry, even for an empty source.
  std::optional<Entry> next();
  /// How much of the source has been cut, from 0 to 1, if its size is known.
  std::optional<double> fraction_read() const { return input_->fraction_consumed(); }

 private:
  std::vector<Entry> next_piece();

  std::unique_ptr<Input> input_;  // The splitter points at it.
  ReadOptions options_;
  Format format_;
  std::function<std::vector<Entry>()> splitter_;
  std::vector<Entry> waiting_;  // The next is the last.
  bool started_ = false;
  bool ended_ = false;
};

/// The option that gives this size, for a message.
inline std::string size_option(std::size_t rows, std::size_t cols) {
  return option("size", fmt::format("{}x{}", rows, cols));
}

/// Whether a grid has the size `wanted`, or is one line of as many cells.
bool folds_to(Size own, Size wanted);

/// Every board in `bytes`. Throws `InputError` at the first bad one.
std::vector<Record> read_records(std::string_view bytes, const ReadOptions& options = {});

/// A zone for each distinct value. Dots alone, read as a color, are one too.
Mask mask_of(const Board& board);
/// From one grid in any text format. `size` and `encoding` are as in `ReadOptions`.
Mask read_mask(Source source, std::optional<Size> size, const std::string& encoding = {});

}  // namespace minpaint::formats
