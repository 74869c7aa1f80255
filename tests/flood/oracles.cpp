#include "flood/oracles.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace minpaint::test_boards {
namespace {

using Coloring = std::string;  // A character for each vertex.

void fill(const std::vector<std::vector<int>>& neighbors, Coloring& coloring, int vertex, char color) {
  const char old = std::exchange(coloring[vertex], color);
  for (const int next : neighbors[vertex]) {
    if (old != color && coloring[next] == old) fill(neighbors, coloring, next, color);
  }
}

class SubsetRecurrence {
 public:
  using Set = std::uint32_t;
  using Costs = std::array<int, kOracleColors>;

  explicit SubsetRecurrence(const Graph& graph) : graph_(graph), neighbors_(graph.size()) {
    for (const auto& [from, to] : graph.edges) {
      neighbors_[from] |= Set{1} << to;
      neighbors_[to] |= Set{1} << from;
    }
  }

  Costs costs_of(Set set) {
    if (const auto known = costs_.find(set); known != costs_.end()) return known->second;
    Costs costs;
    costs.fill(graph_.size());
    if (set == lowest(set)) costs[graph_.colors[std::countr_zero(set)]] = 0;
    split_off(set, set - lowest(set), 0, costs);
    const int turned = std::ranges::min(costs) + 1;
    for (int& cost : costs) cost = std::min(cost, turned);
    return costs_[set] = costs;
  }

 private:
  static Set lowest(Set set) { return set & (~set + 1); }

  Set around(Set set) const {
    Set found = 0;
    for (; set != 0; set -= lowest(set)) found |= neighbors_[std::countr_zero(set)];
    return found;
  }

  Set component(Set within) const {
    Set found = 0;
    for (Set fresh = lowest(within); fresh != 0; fresh = around(fresh) & within & ~found) found |= fresh;
    return found;
  }

  // Tries each split of `whole` into two connected parts, of which one lies in `room` and holds `kept`.
  void split_off(Set whole, Set room, Set kept, Costs& costs) {
    while (room != 0) {
      const Set part = component(room);
      room -= part;
      if ((kept & ~part) != 0) continue;
      const Costs inside = costs_of(part);
      const Costs outside = costs_of(whole - part);
      for (int c = 0; c < kOracleColors; ++c) costs[c] = std::min(costs[c], inside[c] + outside[c]);
      Set passed = kept;
      for (Set edge = around(whole - part) & part & ~kept; edge != 0; edge -= lowest(edge)) {
        split_off(whole, part - lowest(edge), passed, costs);
        passed |= lowest(edge);
      }
    }
  }

  const Graph& graph_;
  std::vector<Set> neighbors_;
  std::unordered_map<Set, Costs> costs_;
};

}  // namespace

std::vector<std::optional<int>> fewest_by_play(const Graph& graph, int colors, std::optional<int> origin) {
  std::vector<std::vector<int>> neighbors(graph.size());
  for (const auto& [from, to] : graph.edges) {
    neighbors[from].push_back(to);
    neighbors[to].push_back(from);
  }
  std::vector<std::optional<int>> fewest(colors);
  std::vector<Coloring> level{Coloring(graph.colors.begin(), graph.colors.end())};
  std::unordered_set<Coloring> seen{level.front()};
  for (int moves = 0; !level.empty(); ++moves) {
    for (int color = 0; color < colors; ++color) {
      if (!fewest[color] && seen.contains(Coloring(graph.size(), static_cast<char>(color))))
        fewest[color] = moves;
    }
    if (std::ranges::all_of(fewest, [](std::optional<int> count) { return count.has_value(); })) break;
    for (const Coloring& before : std::exchange(level, {})) {
      for (int vertex = origin.value_or(0); vertex <= origin.value_or(graph.size() - 1); ++vertex) {
        for (int color = 0; color < colors; ++color) {
          Coloring after = before;
          fill(neighbors, after, vertex, static_cast<char>(color));
          if (seen.insert(after).second) level.push_back(after);
        }
      }
    }
  }
  return fewest;
}

std::vector<int> fewest_by_subsets(const Graph& graph) {
  const SubsetRecurrence::Costs costs = SubsetRecurrence(graph).costs_of((1U << graph.size()) - 1);
  return {costs.begin(), costs.end()};
}

}  // namespace minpaint::test_boards
