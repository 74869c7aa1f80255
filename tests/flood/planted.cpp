#include "flood/planted.hpp"

#include <algorithm>

namespace minpaint::test_boards {
namespace {

class Planter {
 public:
  Planter(Planted& planted, std::uint64_t seed)
      : planted_(planted), random_(seed), colors_(4 + random_.below(6)) {}

  int make(int cost) {
    Planted::Node node{.color = random_.below(colors_), .cost = cost};
    for (int left = cost; left > 0;) {
      const int share = random_.below(3) > 0 ? left : 1 + random_.below(left);
      node.operands.push_back(make(share - 1));
      left -= share;
    }
    const auto is_fresh = [&](int operand) { return planted_.nodes[operand].color != node.color; };
    for (int tries = 0; !std::ranges::all_of(node.operands, is_fresh); ++tries)
      node.color = tries < colors_ ? (node.color + 1) % colors_ : colors_++;
    take_vertices(node);
    planted_.nodes.push_back(std::move(node));
    return static_cast<int>(planted_.nodes.size()) - 1;
  }

 private:
  // One vertex links each operand to an earlier one, and a few more hang on any.
  void take_vertices(Planted::Node& node) {
    const int count = static_cast<int>(node.operands.size());
    for (int i = 1; i < count; ++i) add_vertex(node, {node.operands[i], node.operands[random_.below(i)]});
    if (count == 0) add_vertex(node, {});
    for (int more = count == 0 ? 0 : random_.below(3) + (count == 1 ? 1 : 0); more > 0; --more) {
      const int operand =
          node.operands[random_.below(count)];  // Apart, as compilers order arguments differently.
      add_vertex(node, std::vector<int>(1 + random_.below(2), operand));
    }
    for (const int operand : node.operands)
      node.held.insert(node.held.begin(), planted_.nodes[operand].held.begin(),
                       planted_.nodes[operand].held.end());
    for (const int vertex : node.held) played_[vertex] |= 1U << node.color;
  }

  void add_vertex(Planted::Node& node, const std::vector<int>& operands) {
    Graph& graph = planted_.graph;
    for (const int operand : operands)
      graph.edges.emplace_back(holder_in(planted_.nodes[operand], node.color), graph.size());
    node.held.push_back(graph.size());
    graph.colors.push_back(node.color);
    played_.push_back(0);
  }

  // Mostly one of the newest, which makes distances as long as they can be.
  int holder_in(const Planted::Node& operand, int color) {
    std::vector<int> open;
    for (const int vertex : operand.held) {
      if ((played_[vertex] >> color & 1) == 0) open.push_back(vertex);
    }
    const int count = static_cast<int>(open.size());
    return open[count - 1 - random_.below(random_.below(4) == 0 ? count : std::min(count, 2))];
  }

  Planted& planted_;
  Random random_;
  int colors_;
  std::vector<unsigned> played_;  // By vertex: the colors that it has had.
};

}  // namespace

Graph graph_of_island(const RegionGraph& island) {
  Graph graph{.colors = island.color};
  for (int region = 0; region < island.size(); ++region) {
    for (const int other : island.neighbors(region)) {
      if (other > region) graph.edges.emplace_back(region, other);
    }
  }
  return graph;
}

RegionGraph regions_of(const Graph& graph) {
  RegionGraph regions = find_regions(graph.board()).graph;
  regions.color = graph.colors;
  regions.colors = std::ranges::max(graph.colors) + 1;
  return regions;
}

Planted::Planted(std::uint64_t seed, int cost) {
  Planter(*this, seed).make(cost);
  // An island has a region of each of its colors.
  std::vector<int> used = graph.colors;
  std::ranges::sort(used);
  used.erase(std::ranges::unique(used).begin(), used.end());
  const auto rank = [&](int color) {
    return static_cast<int>(std::ranges::find(used, color) - used.begin());
  };
  for (int& color : graph.colors) color = rank(color);
  for (Node& node : nodes) node.color = rank(node.color);
}

}  // namespace minpaint::test_boards
