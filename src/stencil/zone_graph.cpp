#include "stencil/zone_graph.hpp"

#include <algorithm>
#include <numeric>

#include "board/adjacency.hpp"

namespace minpaint::stencils {
namespace {

constexpr int kUnseen = -1;

void sort_and_drop_repeats(std::vector<int>& values) {
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
}

// Repeats are dropped whenever the list is full, so it stays within a few times its distinct values.
void note_neighbor(std::vector<int>& neighbors, int zone) {
  if (!neighbors.empty() && neighbors.back() == zone) return;
  if (neighbors.size() == neighbors.capacity()) {
    sort_and_drop_repeats(neighbors);
    neighbors.reserve(2 * neighbors.size() + 2);
  }
  neighbors.push_back(zone);
}

// The colors that the zones hold, and enough others for each zone to have its own. A coloring that uses
// further colors keeps nothing by them, and can trade them for unused ones from this list.
std::vector<int> colors_for(const Problem& whole, const std::vector<int>& zones) {
  std::vector<int> colors(std::min(whole.colors, static_cast<int>(zones.size())));
  std::iota(colors.begin(), colors.end(), 0);
  for (const int zone : zones) {
    for (const ColorCount& color_count : whole.color_counts[zone]) colors.push_back(color_count.color);
  }
  sort_and_drop_repeats(colors);
  return colors;
}

Cluster cluster_from(const Problem& whole, int start, std::vector<int>& number_of) {
  Cluster cluster{.zones = {start}};
  number_of[start] = 0;
  for (std::size_t next = 0; next < cluster.zones.size(); ++next) {
    std::vector<int>& neighbors = cluster.problem.neighbors.emplace_back();
    for (const int other : whole.neighbors[cluster.zones[next]]) {
      if (number_of[other] == kUnseen) {
        number_of[other] = static_cast<int>(cluster.zones.size());
        cluster.zones.push_back(other);
      }
      neighbors.push_back(number_of[other]);
    }
    std::ranges::sort(neighbors);
  }
  cluster.colors = colors_for(whole, cluster.zones);
  cluster.problem.colors = static_cast<int>(cluster.colors.size());
  for (const int zone : cluster.zones) {
    for (ColorCount& color_count : cluster.problem.color_counts.emplace_back(whole.color_counts[zone]))
      color_count.color = static_cast<int>(std::ranges::lower_bound(cluster.colors, color_count.color) -
                                           cluster.colors.begin());
  }
  return cluster;
}

}  // namespace

ZoneGraph touching_zones(const Board& board, const Zoning& zoning, const std::vector<int>& number_of,
                         int zones) {
  const Adjacency adjacency(board);
  ZoneGraph higher(zones);
  for_each_cell(board, [&](Place place, int) {
    const int cell = static_cast<int>(board.index_of(place));
    const int zone = number_of[zoning.zone_at(place)];
    adjacency.for_each_neighbor(cell, [&](int next) {
      if (next < cell || board.cells()[next] == kHole) return;
      const int other = number_of[zoning.zone_at(board.place_of(next))];
      if (other != zone) note_neighbor(higher[std::min(zone, other)], std::max(zone, other));
    });
  });
  ZoneGraph graph(zones);
  for (int zone = 0; zone < zones; ++zone) {
    sort_and_drop_repeats(higher[zone]);
    for (const int other : higher[zone]) {
      graph[zone].push_back(other);
      graph[other].push_back(zone);
    }
  }
  return graph;
}

std::vector<Cluster> split_into_clusters(const Problem& whole) {
  std::vector<Cluster> clusters;
  std::vector<int> number_of(whole.zones(), kUnseen);
  for (int zone = 0; zone < whole.zones(); ++zone) {
    if (number_of[zone] == kUnseen) clusters.push_back(cluster_from(whole, zone, number_of));
  }
  return clusters;
}

}  // namespace minpaint::stencils
