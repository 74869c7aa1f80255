#pragma once

#include <cmath>
#include <functional>
#include <utility>
#include <vector>

#include "board/tilings.hpp"
#include "minpaint/board.hpp"

// Boards as they are drawn, from the corners of their cells. It shares nothing with the generator's geometry.
namespace minpaint::test_pictures {

struct Spot {
  double x = 0;
  double y = 0;
};

/// The middle of each cell, measured from the middle of them all.
inline std::vector<Spot> spots_of(const Board& board) {
  const TilingDefinition& tiling = definition_of(board.tiling());
  const auto cells = static_cast<double>(board.cells().size());
  std::vector<Spot> spots;
  Spot middle;
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    const Place place = board.place_of(cell);
    const auto sides = tiling.shape_at(place).sides;
    Spot spot;
    for (const CellSide& side : sides) {
      spot.x += (place.col + side.x) / static_cast<double>(sides.size());
      spot.y += (place.row + side.y) * tiling.rise / static_cast<double>(sides.size());
    }
    spots.push_back(spot);
    middle = {middle.x + spot.x / cells, middle.y + spot.y / cells};
  }
  for (Spot& spot : spots) spot = {spot.x - middle.x, spot.y - middle.y};
  return spots;
}

/// The cell that each one lands on. Empty if one lands on none.
inline std::vector<int> landings(const Board& board, const std::function<Spot(Spot)>& move) {
  const std::vector<Spot> spots = spots_of(board);
  std::vector<int> cells;
  for (const Spot spot : spots) {
    const Spot moved = move(spot);
    for (int cell = 0; cell < std::ssize(spots); ++cell) {
      if (std::abs(spots[cell].x - moved.x) + std::abs(spots[cell].y - moved.y) < 1e-6) cells.push_back(cell);
    }
  }
  return cells.size() == spots.size() ? cells : std::vector<int>();
}

/// Whether each cell lands on one of its color, or on a hole.
inline bool looks_the_same(const Board& board, const std::function<Spot(Spot)>& move) {
  const std::vector<int> cells = landings(board, move);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const ColorId here = board.cells()[cell];
    const ColorId there = board.cells()[cells[cell]];
    if (here != there && here != kHole && there != kHole) return false;
  }
  return !cells.empty();
}

}  // namespace minpaint::test_pictures
