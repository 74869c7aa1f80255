// Rows and columns start as one class of lines, and each position in turn splits the classes by the color
// there. What stays together is equal. There is no hash, so no board is slow or miscounted.
#include "minpaint/pairs.hpp"

#include <numeric>
#include <utility>

#include "board/places.hpp"

namespace minpaint {
namespace {

// Row r is line r, and column c is line side + c.
using Lines = std::vector<int>;

class Splitter {
 public:
  explicit Splitter(const Board& board) : board_(board), part_of_(board.palette().size() + 1, kNoPart) {}

  /// Appends to `classes` each part of `lines` that agrees at `position` and could still hold a pair.
  void split(const Lines& lines, int position, std::vector<Lines>& classes) {
    std::vector<Lines> parts;
    for (const int line : lines) {
      int& part = part_of_[value_at(line, position)];
      if (part == kNoPart) {
        part = static_cast<int>(parts.size());
        parts.emplace_back();
      }
      parts[part].push_back(line);
    }
    for (Lines& part : parts) {
      part_of_[value_at(part.front(), position)] = kNoPart;
      if (part.front() < board_.rows() && part.back() >= board_.rows()) classes.push_back(std::move(part));
    }
  }

 private:
  static constexpr int kNoPart = -1;

  // 0 for a hole.
  ColorId value_at(int line, int position) const {
    const int side = board_.rows();
    return board_.at(line < side ? Place{line, position} : Place{position, line - side}) + 1;
  }

  const Board& board_;
  std::vector<int> part_of_;
};

}  // namespace

std::int64_t pairs(const Board& board) {
  require_grid(board, "pairs");
  const int side = board.rows();
  if (board.cols() != side) return 0;
  std::vector<Lines> classes(1, Lines(2 * side));
  std::iota(classes[0].begin(), classes[0].end(), 0);
  Splitter splitter(board);
  for (int position = 0; position < side; ++position) {
    for (const Lines& lines : std::exchange(classes, {})) splitter.split(lines, position, classes);
  }
  std::int64_t count = 0;
  for (const Lines& lines : classes) {
    std::int64_t rows = 0;
    for (const int line : lines) rows += line < side ? 1 : 0;
    count += rows * (std::ssize(lines) - rows);
  }
  return count;
}

}  // namespace minpaint
