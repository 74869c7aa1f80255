#include "stencil/greedy.hpp"

#include <algorithm>
#include <queue>
#include <tuple>
#include <utility>

namespace minpaint::stencils {
namespace {

// The zones in most danger of running out of colors go first; of the others, those that keep the most.
using Urgency = std::tuple<int, int, int>;

Urgency urgency(const Problem& problem, int zone, int colors_beside, int wished_cells) {
  const bool in_danger = std::cmp_greater_equal(problem.neighbors[zone].size(), problem.colors);
  return {in_danger ? colors_beside + 1 : 0, wished_cells, -zone};
}

// False if `sorted` had it already.
bool insert(std::vector<int>& sorted, int value) {
  const auto place = std::ranges::lower_bound(sorted, value);
  if (place != sorted.end() && *place == value) return false;
  sorted.insert(place, value);
  return true;
}

}  // namespace

std::vector<int> color_greedily(const Problem& problem, const std::vector<int>& wishes) {
  std::vector<int> color_of(problem.zones(), kNoColor);
  std::vector<std::vector<int>> colors_beside(problem.zones());
  std::vector<int> wished_cells(problem.zones());
  std::priority_queue<Urgency> queue;
  for (int zone = 0; zone < problem.zones(); ++zone) {
    wished_cells[zone] = cells_of(problem.color_counts[zone], wishes[zone]);
    queue.push(urgency(problem, zone, 0, wished_cells[zone]));
  }
  while (!queue.empty()) {
    const int zone = -std::get<2>(queue.top());
    queue.pop();
    if (color_of[zone] != kNoColor) continue;
    const bool granted =
        wishes[zone] != kNoColor && !std::ranges::binary_search(colors_beside[zone], wishes[zone]);
    color_of[zone] = granted ? wishes[zone] : best_free_color(problem, color_of, zone);
    if (color_of[zone] == kNoColor) return {};
    for (const int other : problem.neighbors[zone]) {
      if (color_of[other] == kNoColor && insert(colors_beside[other], color_of[zone]))
        queue.push(
            urgency(problem, other, static_cast<int>(colors_beside[other].size()), wished_cells[other]));
    }
  }
  // A zone's own color is free, so a second look can only gain.
  for (int zone = 0; zone < problem.zones(); ++zone)
    color_of[zone] = best_free_color(problem, color_of, zone);
  return color_of;
}

}  // namespace minpaint::stencils
