#include "generate/motions.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "board/tilings.hpp"

namespace minpaint::design {
namespace {

struct MovedCell {
  std::int64_t y;
  std::int64_t x;
  int cell;
};

// In row order, and shifted so that the first is at (0, 0).
std::vector<MovedCell> moved_cells(Motion motion, const Board& board, Outline outline, Watch& watch) {
  std::vector<MovedCell> moved;
  moved.reserve(board.cells().size());
  for (int cell = 0; cell < board.rows() * board.cols(); ++cell) {
    watch.step();
    if (outline == Outline::cells && board.cells()[cell] == kHole) continue;
    const Point middle = middle_of(board.tiling(), board.place_of(cell));
    const std::int64_t x = middle.x;
    const std::int64_t y = middle.y;
    moved.push_back({motion.yx * x + motion.yy * y, motion.xx * x + motion.xy * y, cell});
  }
  std::ranges::sort(moved, [&](const MovedCell& a, const MovedCell& b) {
    watch.step();
    return std::tie(a.y, a.x) < std::tie(b.y, b.x);
  });
  const MovedCell first = moved.front();
  for (MovedCell& cell : moved) cell = {cell.y - first.y, cell.x - first.x, cell.cell};
  return moved;
}

}  // namespace

Point middle_of(Tiling tiling, Place place) {
  const int shape = definition_of(tiling).shape_index(place);
  if (tiling == Tiling::triangle) return {3 * place.col + 1 + shape, place.row};
  if (tiling == Tiling::hex) return {2 * place.col + shape, place.row};
  return {place.col, place.row};
}

std::vector<Motion> motions_of(Tiling tiling) {
  std::vector<Motion> motions = {{2, 0, 0, 2}, kLeftToRight, kTopToBottom, kHalfTurn};
  // Triangles have no more, since their first and last rows are cut in half.
  std::vector<Motion> turns;
  if (tiling == Tiling::square) turns = {{0, -2, 2, 0}};
  if (tiling == Tiling::hex) turns = {{1, -3, 1, 1}, {-1, -3, 1, -1}};
  for (const auto [xx, xy, yx, yy] : turns) {
    motions.insert(motions.end(),
                   {{xx, xy, yx, yy}, {-xx, -xy, yx, yy}, {xx, xy, -yx, -yy}, {-xx, -xy, -yx, -yy}});
  }
  return motions;
}

std::vector<int> images_under(Motion motion, const Board& board, Outline outline, Watch watch) {
  const std::vector<MovedCell> still = moved_cells({2, 0, 0, 2}, board, outline, watch);
  const std::vector<MovedCell> moved = moved_cells(motion, board, outline, watch);
  const auto is_cut = [&](int cell) {
    return definition_of(board.tiling()).is_cut(board.place_of(cell), board.rows());
  };
  std::vector<int> images(board.cells().size());
  std::iota(images.begin(), images.end(), 0);
  for (std::size_t i = 0; i < still.size(); ++i) {
    watch.step();
    if (moved[i].x != still[i].x || moved[i].y != still[i].y) return {};
    if (is_cut(moved[i].cell) != is_cut(still[i].cell)) return {};
    images[moved[i].cell] = still[i].cell;
  }
  return images;
}

}  // namespace minpaint::design
