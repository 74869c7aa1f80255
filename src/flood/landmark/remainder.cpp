#include "flood/landmark/remainder.hpp"

#include <algorithm>

namespace minpaint::search {

Remainder::Remainder(const RegionGraph& island, int island_target, const Front& front, Watch watch)
    : island_color{kNone} {
  const auto is_left = [&](int region) { return !front.reaches(region); };
  std::vector<int> number(island.size());
  std::vector<int> regions;
  for (int region = 0; region < island.size(); ++region) {
    watch.step();
    if (!is_left(region) && std::ranges::none_of(island.neighbors(region), is_left)) continue;
    regions.push_back(region);
    number[region] = static_cast<int>(regions.size());
    if (!is_left(region)) graph.adjacent.push_back(number[region]);
  }
  graph.color.push_back(0);
  graph.first.push_back(static_cast<int>(graph.adjacent.size()));

  std::vector<int> own_color(island.colors, kNone);
  for (const int region : regions) {
    watch.step();
    int& color = own_color[island.color[region]];
    if (color == kNone) {
      color = static_cast<int>(island_color.size());
      island_color.push_back(island.color[region]);
    }
    graph.color.push_back(color);
    if (!is_left(region)) graph.adjacent.push_back(0);
    for (const int beside : island.neighbors(region)) {
      if (is_left(region) || is_left(beside)) graph.adjacent.push_back(number[beside]);
    }
    graph.first.push_back(static_cast<int>(graph.adjacent.size()));
  }
  graph.colors = static_cast<int>(island_color.size());
  if (island_target != kNone) target = own_color[island_target];
}

}  // namespace minpaint::search
