#include "generate/pattern.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace minpaint::design {

int Pattern::add(CellList cells, int beside) {
  if (cells.empty()) return beside;
  strokes_.push_back({std::move(cells), beside});
  return size() - 1;
}

void Pattern::interlace(const Grid& grid, int first, int second) {
  grid.watch().step(strokes_[first].cells.size() + strokes_[second].cells.size());
  for (CellList& piece : pieces_of(grid, cells_in_both(strokes_[first].cells, strokes_[second].cells))) {
    crossings_.push_back({std::move(piece), first, second});
    std::swap(first, second);
  }
}

std::vector<int> Pattern::strokes_on_top(const Grid& grid, const std::vector<int>& flipped) const {
  std::vector<int> top(grid.size(), kGround);
  for (int stroke = kGround + 1; stroke < size(); ++stroke) {
    grid.watch().step(strokes_[stroke].cells.size());
    for (const int cell : strokes_[stroke].cells) top[cell] = stroke;
  }
  for (int index = 0; const auto& [cells, over, under] : crossings_) {
    const bool is_flipped = std::ranges::find(flipped, index++) != flipped.end();
    for (const int cell : cells) {
      if (top[cell] == over || top[cell] == under) top[cell] = is_flipped ? under : over;
    }
  }
  return top;
}

CellList cells_in_both(const CellList& first, const CellList& second) {
  CellList both;
  std::ranges::set_intersection(first, second, std::back_inserter(both));
  return both;
}

std::vector<CellList> pieces_of(const Grid& grid, const CellList& cells) {
  std::vector<CellList> pieces;
  if (cells.empty()) return pieces;
  std::vector<bool> is_left(grid.size());
  for (const int cell : cells) is_left[cell] = true;
  for (const int start : cells) {
    CellList piece;
    const auto take = [&](int cell) {
      if (is_left[cell]) piece.push_back(cell);
      is_left[cell] = false;
    };
    take(start);
    for (std::size_t next = 0; next < piece.size();) {
      const int cell = piece[next++];
      grid.watch().step();
      take(grid.twin(cell));
      grid.adjacency().for_each_neighbor(cell, take);
    }
    std::ranges::sort(piece, [&](int a, int b) {
      grid.watch().step();
      return a < b;
    });
    if (!piece.empty()) pieces.push_back(std::move(piece));
  }
  return pieces;
}

}  // namespace minpaint::design
