#include "generate/grid.hpp"

#include <numeric>
#include <string>
#include <utility>

#include "generate/motions.hpp"

namespace minpaint::design {
namespace {

bool keeps_holes(const Board& board, const std::vector<int>& twins) {
  for (std::size_t cell = 0; cell < twins.size(); ++cell) {
    if ((board.cells()[cell] == kHole) != (board.cells()[twins[cell]] == kHole)) return false;
  }
  return true;
}

// One more row always mends it: whether the rows are odd or even is all that such a grid gets wrong.
[[noreturn]] void refuse_symmetry(const Board& board, Symmetry symmetry) {
  const auto size = [&](int rows) { return std::to_string(rows) + "x" + std::to_string(board.cols()); };
  throw InputError(
      "a board of " + size(board.rows()) + " " + std::string(definition_of(board.tiling()).cells) +
      (symmetry == Symmetry::mirror ? " is not its own mirror image" : " is not the same after a half turn") +
      ", but one of " + size(board.rows() + 1) + " is");
}

// The best symmetry is one of the whole picture, holes and all, that moves a cell.
std::vector<int> twins_under(const Board& board, std::optional<Symmetry> symmetry, Watch& watch) {
  std::vector<int> alone(board.cells().size());
  std::iota(alone.begin(), alone.end(), 0);
  if (!symmetry) return alone;
  const std::vector<Motion> motions =
      symmetry == Symmetry::mirror ? std::vector{kLeftToRight, kTopToBottom} : std::vector{kHalfTurn};
  std::vector<int> best;
  for (const Outline outline : {Outline::grid, Outline::cells}) {
    for (const Motion motion : motions) {
      std::vector<int> twins = images_under(motion, board, outline, watch);
      if (twins.empty()) continue;
      if (twins != alone && keeps_holes(board, twins)) return twins;
      if (best.empty() || best == alone) best = std::move(twins);
    }
    if (!best.empty()) return best;
  }
  refuse_symmetry(board, *symmetry);
}

}  // namespace

Grid::Grid(Board blank, std::optional<Symmetry> symmetry, Watch watch)
    : blank_(std::move(blank)),
      symmetry_(symmetry),
      watch_(std::move(watch)),
      adjacency_(blank_),
      twins_(twins_under(blank_, symmetry, watch_)),
      has_symmetric_holes_(keeps_holes(blank_, twins_)) {
  for (int cell = 0; cell < size(); ++cell) {
    watch_.step();
    if (!is_hole(cell)) cells_.push_back(cell);
  }
}

}  // namespace minpaint::design
