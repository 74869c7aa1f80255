// Seeded colored graphs, in the shapes that trap a search: far sides, symmetry and lonely colors.
#pragma once

#include <cstdint>
#include <ostream>
#include <vector>

#include "board/random_boards.hpp"

namespace minpaint::test_boards {

/// Colors count from 0. Vertices that touch may share a color.
struct Graph {
  int size() const { return static_cast<int>(colors.size()); }
  Board board() const { return Board::from_graph({colors.begin(), colors.end()}, edges); }

  std::vector<int> colors;
  std::vector<Edge> edges;
};

/// As a record that `minpaint flood` reads.
std::ostream& operator<<(std::ostream& out, const Graph& graph);

/// A vertex for each of `cells_in(grid)`, with color 0 for 'a'.
Graph graph_of(const Rows& grid, Tiling tiling);

/// A connected graph of 2 to `most_vertices` vertices. The seed picks its family too: a path, a spider,
/// a maze with or without loops, two mirrored halves, a tree whose branches have colors of their own, a ring
/// or a ladder.
Graph sparse_graph(std::uint64_t seed, int most_vertices);

}  // namespace minpaint::test_boards
