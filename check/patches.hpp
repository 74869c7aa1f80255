// The game itself. A move takes time for the border of its patch, and not for all of its cells.
#pragma once

#include "graph.hpp"

namespace minpaint::check {

/// For each cell, the first of those that paths join it to; with `one_color`, paths of one color.
inline std::vector<int> first_cells(const Graph& cells, bool one_color) {
  std::vector<int> first(cells.size(), kNone);
  for (int start = 0; start < cells.size(); ++start) {
    if (first[start] != kNone) continue;
    first[start] = start;
    cells.walk(start, [&](int from, int to) {
      if (first[to] != kNone || (one_color && cells.color[to] != cells.color[from])) return false;
      first[to] = start;
      return true;
    });
  }
  return first;
}

/// A board in play, as its patches of one color. Each has one cell as its leader.
class Patches {
 public:
  explicit Patches(const Graph& cells)
      : cells_(cells), color_(cells.color), leader_(first_cells(cells, true)), next_(cells.size()) {
    std::iota(next_.begin(), next_.end(), 0);
    for (int cell = 0; cell < cells.size(); ++cell) std::swap(next_[cell], next_[leader_[cell]]);
  }

  void paint(int cell, int color) {
    const int patch = leader_of(cell);
    color_[patch] = color;
    std::vector<int> joined;
    join_beside(patch, joined);
    for (int before = patch; next_[before] != patch;) {
      if (join_beside(next_[before], joined)) {
        before = next_[before];
      } else {
        next_[before] = next_[next_[before]];
      }
    }
    for (const int other : joined) std::swap(next_[patch], next_[other]);
  }

  std::vector<int> colors() {
    std::vector<int> colors(cells_.size());
    for (int cell = 0; cell < cells_.size(); ++cell) colors[cell] = color_[leader_of(cell)];
    return colors;
  }

 private:
  int leader_of(int cell) {
    for (; leader_[cell] != cell; cell = leader_[cell]) leader_[cell] = leader_[leader_[cell]];
    return cell;
  }

  // Joins the patches of its color that touch `cell`. Returns whether any other does.
  bool join_beside(int cell, std::vector<int>& joined) {
    const int patch = leader_of(cell);
    bool is_on_border = false;
    for (const int beside : cells_.neighbors[cell]) {
      const int other = leader_of(beside);
      if (color_[other] != color_[patch]) {
        is_on_border = true;
      } else if (other != patch) {
        leader_[other] = patch;
        joined.push_back(other);
      }
    }
    return is_on_border;
  }

  const Graph& cells_;
  std::vector<int> color_;   // Of each leader's patch.
  std::vector<int> leader_;  // Or a cell on the way to it.
  // A ring for each patch, through its leader and all cells on its border. One swap makes two rings one.
  std::vector<int> next_;
};

}  // namespace minpaint::check
