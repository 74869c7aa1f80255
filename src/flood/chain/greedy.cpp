// A region is as urgent as the longest shortest path that goes on through it. Each move plays the
// color whose rim regions have the highest sum of exp(urgency / temperature).
#include "flood/chain/greedy.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>
#include <ranges>

#include "flood/chain/flooder.hpp"
#include "flood/distances.hpp"

namespace minpaint::search {
namespace {

constexpr float kNothing = -std::numeric_limits<float>::infinity();

// Weights are kept as logarithms: a corridor's would overflow.
float log_of_sum(float log_a, float log_b) {
  const auto [low, high] = std::minmax(log_a, log_b);
  return high + std::log(1 + std::exp(low - high));
}

}  // namespace

std::vector<int> urgencies(const RegionGraph& graph, int origin, Watch watch) {
  const Distances walk = distances_from(graph, origin, watch);
  std::vector<int> urgency(graph.size());
  for (auto region = walk.order.rbegin(); region != walk.order.rend(); ++region) {
    watch.step();
    for (const int beside : graph.neighbors(*region)) {
      if (walk.to[beside] > walk.to[*region])
        urgency[*region] = std::max(urgency[*region], urgency[beside] + 1);
    }
  }
  return urgency;
}

RegionMoves greedy_chain(const RegionGraph& graph, int origin, int target, double temperature,
                         const Watch& watch) {
  const std::vector<int> urgency = urgencies(graph, origin, watch);
  std::vector<float> weight(graph.colors, kNothing);
  std::vector<bool> changed(graph.colors);
  std::vector<int> changed_colors;
  std::priority_queue<std::pair<float, int>> best;  // An entry whose weight has changed is skipped.

  Flooder flooder(graph, origin, target, watch);
  for (std::size_t weighed = 1; !flooder.reaches_all();) {
    for (; weighed < flooder.reached().size(); ++weighed) {
      const int region = flooder.reached()[weighed];
      const int color = graph.color[region];
      weight[color] = log_of_sum(weight[color], static_cast<float>(urgency[region] / temperature));
      if (!changed[color]) changed_colors.push_back(color);
      changed[color] = true;
    }
    for (const int color : changed_colors) {
      best.emplace(weight[color], color);
      changed[color] = false;
    }
    changed_colors.clear();
    while (best.top().first != weight[best.top().second]) best.pop();
    const int color = best.top().second;
    weight[color] = kNothing;
    flooder.play(color);
  }
  return std::move(flooder).finish();
}

}  // namespace minpaint::search
