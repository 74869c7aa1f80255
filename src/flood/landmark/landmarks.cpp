#include "flood/landmark/landmarks.hpp"

#include <algorithm>

#include "flood/distances.hpp"

namespace minpaint::search {

Landmarks::Landmarks(Budget& budget, const RegionGraph& island, int origin_region, int target_color)
    : charge(budget, 2 * (island.adjacent.size() + 4 * island.color.size()) * sizeof(int)),
      origin(origin_region),
      target(target_color),
      graph(renumbered(island, distances_from(island, origin, budget.watch()).order, budget.watch())),
      distances(budget, island.size()) {
  std::vector<int> to_nearest = distances_from(graph, 0, budget.watch()).to;
  for (int i = 0; i < kLandmarks; ++i) {
    budget.check();
    const int landmark = static_cast<int>(std::ranges::max_element(to_nearest) - to_nearest.begin());
    const Distances walk = distances_from(graph, landmark, budget.watch());
    for (int region = 0; region < graph.size(); ++region) {
      distances[region][i] = walk.to[region];
      to_nearest[region] = std::min(to_nearest[region], walk.to[region]);
    }
  }
}

}  // namespace minpaint::search
