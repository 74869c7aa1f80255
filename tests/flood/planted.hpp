// Graphs that are built around a known solution, which reach the bounds far beyond the oracles.
#pragma once

#include <cstdint>
#include <vector>

#include "board/region_graph.hpp"
#include "flood/graphs.hpp"

namespace minpaint::test_boards {

/// Touching vertices must differ in color. They keep their numbers and colors.
RegionGraph regions_of(const Graph& graph);
Graph graph_of_island(const RegionGraph& island);

/// A strict derivation, and a graph in which each of its steps takes just the vertices made for it.
struct Planted {
  Planted(std::uint64_t seed, int cost);

  struct Node {
    std::vector<int> operands;  ///< None for a seed.
    std::vector<int> held;
    int color;
    int cost;
  };

  Graph graph;
  std::vector<Node> nodes;  ///< Each after its operands.
};

}  // namespace minpaint::test_boards
