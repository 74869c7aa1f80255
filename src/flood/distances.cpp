#include "flood/distances.hpp"

namespace minpaint::search {

Distances distances_from(const RegionGraph& graph, int start) {
  Distances walk{.to = std::vector<int>(graph.size(), -1)};
  walk.order.reserve(graph.size());
  walk.order.push_back(start);
  walk.to[start] = 0;
  for (std::size_t next = 0; next < walk.order.size(); ++next) {
    const int region = walk.order[next];
    for (const int beside : graph.neighbors(region)) {
      if (walk.to[beside] >= 0) continue;
      walk.to[beside] = walk.to[region] + 1;
      walk.order.push_back(beside);
    }
  }
  return walk;
}

}  // namespace minpaint::search
