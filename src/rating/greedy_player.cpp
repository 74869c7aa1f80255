#include "rating/greedy_player.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

namespace minpaint::rating {
namespace {

using search::kNone;

std::vector<int> regions_by_color(const RegionGraph& graph) {
  std::vector<int> regions(graph.colors);
  for (const int color : graph.color) ++regions[color];
  return regions;
}

// Nothing if no move joins regions.
std::optional<RegionMove> greediest_move(const Position& position, const std::vector<int>& cells_of_vertex) {
  const RegionGraph& graph = position.graph();
  std::vector<int> cells(graph.size());
  for (int vertex = 0; vertex < std::ssize(cells_of_vertex); ++vertex)
    cells[position.region_at(vertex)] += cells_of_vertex[vertex];
  const std::vector<int> regions_in = regions_by_color(graph);
  const int origin = position.origin();
  const int target = position.target();

  std::optional<RegionMove> best;
  std::tuple<int, bool, int> best_gain;
  for (int region = 0; region < graph.size(); ++region) {
    if (origin != kNone && origin != region) continue;
    std::map<int, std::pair<int, int>> joined;  // Regions and cells, by color.
    for (const int other : graph.neighbors(region)) {
      ++joined[graph.color[other]].first;
      joined[graph.color[other]].second += cells[other];
    }
    const bool clears_color = regions_in[graph.color[region]] == 1 && graph.color[region] != target;
    for (const auto& [color, gained] : joined) {
      const std::tuple gain(gained.first, clears_color, cells[region] + gained.second);
      if (gain <= best_gain) continue;
      best_gain = gain;
      best = {region, color};
    }
  }
  return best;
}

// With each island in one color.
int moves_to_match_islands(const Position& position) {
  const std::vector<int> regions_in = regions_by_color(position.graph());
  const int target = position.target();
  return position.graph().size() - (target == kNone ? std::ranges::max(regions_in) : regions_in[target]);
}

}  // namespace

int greedy_count(const Position& start, const Regions& regions, Watch watch) {
  constexpr std::size_t kStepsPerVertex = 8;
  std::vector<int> cells(regions.graph.size());
  for (const int region : regions.of_cell) {
    if (region != kNone) ++cells[region];
  }
  Position position = start;
  int count = 0;
  while (const std::optional<RegionMove> move = greediest_move(position, cells)) {
    position = position.after(*move, watch);
    watch.step(kStepsPerVertex * cells.size());
    ++count;
  }
  return count + moves_to_match_islands(position);
}

}  // namespace minpaint::rating
