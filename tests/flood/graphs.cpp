#include "flood/graphs.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace minpaint::test_boards {
namespace {

// Hangs a vertex on `parent`, in another color from `first_color` on, so that it is a region of its own.
int sprout(Graph& graph, Random& random, int parent, int colors, int first_color = 0) {
  int color = first_color + random.below(colors);
  while (color == graph.colors[parent]) color = first_color + random.below(colors);
  graph.edges.emplace_back(parent, graph.size());
  graph.colors.push_back(color);
  return graph.size() - 1;
}

Graph with_legs(Random& random, int size, int colors, int legs) {
  Graph graph{.colors = {0}};
  std::vector<int> tips(legs, 0);
  while (graph.size() < size) {
    int& tip = tips[random.below(legs)];
    tip = sprout(graph, random, tip, colors);
  }
  return graph;
}

Graph path(Random& random, int size, int colors) {
  return with_legs(random, size, colors, 1);
}

Graph spider(Random& random, int size, int colors) {
  return with_legs(random, size, colors, 3 + random.below(3));
}

// Each vertex hangs on one of the last few, which gives corridors and dead ends.
Graph maze(Random& random, int size, int colors) {
  Graph graph{.colors = {0}};
  while (graph.size() < size)
    sprout(graph, random, graph.size() - 1 - random.below(std::min(graph.size(), 3)), colors);
  return graph;
}

Graph maze_with_loops(Random& random, int size, int colors) {
  Graph graph = maze(random, size, colors);
  for (int loops = 1 + random.below(3); loops > 0; --loops) {
    const int end = random.below(size);  // Apart, as compilers order arguments differently.
    graph.edges.emplace_back(random.below(size), end);
  }
  return graph;
}

Graph ring(Random& random, int size, int colors) {
  Graph graph = path(random, size, colors);
  graph.edges.emplace_back(0, size - 1);
  return graph;
}

// Two rails with some rungs: many paths of about the same length.
Graph ladder(Random& random, int size, int colors) {
  Graph graph{.colors = {0}};
  while (graph.size() < size) {
    const int added = sprout(graph, random, std::max(graph.size() - 2, 0), colors);
    if (random.below(3) == 0) graph.edges.emplace_back(added - 1, added);
  }
  return graph;
}

Graph mirrored(Random& random, int size, int colors) {
  const Graph half = maze(random, size / 2, colors);
  Graph graph = half;
  graph.colors.insert(graph.colors.end(), half.colors.begin(), half.colors.end());
  for (const auto& [from, to] : half.edges) graph.edges.emplace_back(from + half.size(), to + half.size());
  const int joint = random.below(half.size());
  const int middle = size % 2 == 0 ? joint : sprout(graph, random, joint, colors);
  graph.edges.emplace_back(middle, joint + half.size());
  return graph;
}

Graph colored_by_branch(Random& random, int size, int colors) {
  Graph graph{.colors = {0}};
  std::vector<std::vector<int>> branches(2 + random.below(2), {0});
  while (graph.size() < size) {
    const int number = random.below(static_cast<int>(branches.size()));
    std::vector<int>& branch = branches[number];
    const int parent = branch[branch.size() - 1 - (branch.size() > 1 && random.below(4) == 0 ? 1 : 0)];
    branch.push_back(random.below(4) == 0 ? sprout(graph, random, parent, colors)
                                          : sprout(graph, random, parent, 2, 2 * number + 1));
  }
  return graph;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Graph& graph) {
  out << R"({"colors": [)";
  for (const char* comma = ""; const int color : graph.colors) out << std::exchange(comma, ",") << color;
  out << R"(], "edges": [)";
  for (const char* comma = ""; const auto& [from, to] : graph.edges)
    out << std::exchange(comma, ",") << '[' << from << ',' << to << ']';
  return out << "]}";
}

Graph graph_of(const Rows& grid, Tiling tiling) {
  const std::vector<Place> cells = cells_in(grid);
  Graph graph;
  for (const Place cell : cells) {
    for (int other = 0; other < graph.size(); ++other) {
      if (touch(cell, cells[other], tiling)) graph.edges.emplace_back(other, graph.size());
    }
    graph.colors.push_back(grid[cell.row][cell.col] - 'a');
  }
  return graph;
}

Graph sparse_graph(std::uint64_t seed, int most_vertices) {
  constexpr std::array kFamilies{path, spider, maze, maze_with_loops, mirrored, colored_by_branch,
                                 ring, ladder};
  Random random(seed);
  // The larger of two, since small graphs hide few traps.
  const int first = random.below(most_vertices - 1);
  const int size = 2 + std::max(first, random.below(most_vertices - 1));
  return kFamilies[seed % kFamilies.size()](random, size, 2 + random.below(6));
}

}  // namespace minpaint::test_boards
