#pragma once

#include <array>
#include <cstdlib>
#include <string>
#include <vector>

#include "generate/random.hpp"
#include "minpaint/board.hpp"

namespace minpaint::test_boards {

using Rows = std::vector<std::string>;

/// Letters from 'a', and '.' for holes; the first cell is never one.
inline Rows random_rows(Random& random, int rows, int cols, int colors, int hole_percent = 0) {
  Rows grid(rows, std::string(cols, '.'));
  for (std::string& row : grid) {
    for (char& cell : row) {
      if (&cell == grid[0].data() || random.below(100) >= hole_percent)
        cell = static_cast<char>('a' + random.below(colors));
    }
  }
  return grid;
}

inline Tiling random_tiling(Random& random) {
  return std::array{Tiling::square, Tiling::square, Tiling::triangle, Tiling::hex}[random.below(4)];
}

/// For a board whose colors have one character each.
inline Rows rows_of(const Board& board) {
  Rows grid(board.rows());
  for (int row = 0; row < board.rows(); ++row) {
    for (int col = 0; col < board.cols(); ++col)
      grid[row] += board.at({row, col}) == kHole ? "." : board.palette()[board.at({row, col})].name;
  }
  return grid;
}

inline Rows transposed(const Rows& grid) {
  Rows columns(grid[0].size());
  for (const std::string& row : grid) {
    for (std::size_t col = 0; col < row.size(); ++col) columns[col] += row[col];
  }
  return columns;
}

/// The places that are no holes, in row order.
inline std::vector<Place> cells_in(const Rows& grid) {
  std::vector<Place> places;
  for (int row = 0; row < std::ssize(grid); ++row) {
    for (int col = 0; col < std::ssize(grid[row]); ++col) {
      if (grid[row][col] != '.') places.push_back({row, col});
    }
  }
  return places;
}

/// The tilings, written out again so that the tests do not lean on the library's.
inline bool touch(Place a, Place b, Tiling tiling) {
  if (tiling == Tiling::hex) {
    const int apart = std::abs((2 * a.col + a.row % 2) - (2 * b.col + b.row % 2));  // In half cells.
    return std::abs(a.row - b.row) < 2 && std::abs(a.row - b.row) + apart == 2;
  }
  if (std::abs(a.row - b.row) + std::abs(a.col - b.col) != 1) return false;
  const int left = a.col < b.col ? a.col : b.col;
  return tiling == Tiling::square || a.row != b.row || (a.row + left) % 2 == 1;
}

}  // namespace minpaint::test_boards
