#include "stencil/coloring.hpp"

#include <algorithm>

namespace minpaint::stencils {

void sort_largest_first(ColorCounts& color_counts) {
  std::ranges::sort(color_counts, [](ColorCount a, ColorCount b) {
    return a.cells != b.cells ? a.cells > b.cells : a.color < b.color;
  });
}

int cells_of(const ColorCounts& color_counts, int color) {
  const auto found = std::ranges::find(color_counts, color, &ColorCount::color);
  return found == color_counts.end() ? 0 : found->cells;
}

int cells_kept(const Problem& problem, const std::vector<int>& color_of) {
  int kept = 0;
  for (int zone = 0; zone < problem.zones(); ++zone)
    kept += cells_of(problem.color_counts[zone], color_of[zone]);
  return kept;
}

bool obeys(const Problem& problem, const std::vector<int>& color_of) {
  std::vector<int> used = color_of;
  std::ranges::sort(used);
  if (used.front() < 0 || used.back() >= problem.colors) return false;
  if (problem.neighbors.empty()) return std::ranges::adjacent_find(used) == used.end();
  for (int zone = 0; zone < problem.zones(); ++zone) {
    if (std::ranges::any_of(problem.neighbors[zone],
                            [&](int other) { return color_of[other] == color_of[zone]; }))
      return false;
  }
  return true;
}

int majority_bound(const Problem& problem) {
  int kept = 0;
  for (const ColorCounts& color_counts : problem.color_counts)
    kept += color_counts.empty() ? 0 : color_counts.front().cells;
  return kept;
}

int best_free_color(const Problem& problem, const std::vector<int>& color_of, int zone) {
  std::vector<int> taken;
  taken.reserve(problem.neighbors[zone].size());
  for (const int other : problem.neighbors[zone]) taken.push_back(color_of[other]);
  std::ranges::sort(taken);
  for (const ColorCount& color_count : problem.color_counts[zone]) {
    if (!std::ranges::binary_search(taken, color_count.color)) return color_count.color;
  }
  int lowest = 0;
  for (const int color : taken) lowest += color == lowest ? 1 : 0;
  return lowest < problem.colors ? lowest : kNoColor;
}

}  // namespace minpaint::stencils
