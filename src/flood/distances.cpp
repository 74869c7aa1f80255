#include "flood/distances.hpp"

namespace minpaint::search {

Distances distances_from(const RegionGraph& graph, int start, Watch watch) {
  Distances walk{.to = std::vector<int>(graph.size(), -1)};
  walk.order.reserve(graph.size());
  walk.order.push_back(start);
  walk.to[start] = 0;
  for (std::size_t next = 0; next < walk.order.size(); ++next) {
    watch.step();
    const int region = walk.order[next];
    for (const int beside : graph.neighbors(region)) {
      if (walk.to[beside] >= 0) continue;
      walk.to[beside] = walk.to[region] + 1;
      walk.order.push_back(beside);
    }
  }
  return walk;
}

RegionGraph renumbered(const RegionGraph& graph, const std::vector<int>& order, Watch watch) {
  std::vector<int> number(graph.size());
  for (int i = 0; i < graph.size(); ++i) number[order[i]] = i;
  RegionGraph result;
  result.colors = graph.colors;
  result.reserve(graph.size(), graph.adjacent.size());
  for (const int region : order) {
    watch.step();
    result.color.push_back(graph.color[region]);
    for (const int beside : graph.neighbors(region)) result.adjacent.push_back(number[beside]);
    result.first.push_back(static_cast<int>(result.adjacent.size()));
  }
  return result;
}

}  // namespace minpaint::search
