#include "flood/islands.hpp"

#include <algorithm>

namespace minpaint::search {
namespace {

// The regions of each island, ascending.
std::vector<std::vector<int>> connected_parts(const RegionGraph& graph, Watch watch) {
  std::vector<int> part_of(graph.size(), kNone);
  std::vector<std::vector<int>> parts;
  std::vector<int> found;
  found.reserve(graph.size());
  for (int start = 0; start < graph.size(); ++start) {
    if (part_of[start] == kNone) {
      part_of[start] = static_cast<int>(parts.size());
      found.assign(1, start);
      for (std::size_t next = 0; next < found.size(); ++next) {
        watch.step();
        for (const int beside : graph.neighbors(found[next])) {
          if (part_of[beside] != kNone) continue;
          part_of[beside] = part_of[start];
          found.push_back(beside);
        }
      }
      parts.emplace_back().reserve(found.size());
    }
    parts[part_of[start]].push_back(start);
  }
  return parts;
}

}  // namespace

int Island::own_color(int color) const {
  const auto found = std::ranges::find(board_color, color);
  return found == board_color.end() ? kNone : static_cast<int>(found - board_color.begin());
}

std::vector<Island> split_into_islands(const RegionGraph& graph, Watch watch) {
  const std::vector<std::vector<int>> parts = connected_parts(graph, watch);
  std::vector<Island> islands(parts.size());
  std::vector<int> own_region(graph.size());
  std::vector<int> own_color(graph.colors, kNone);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    auto& [own, board_color] = islands[i];
    own.reserve(parts[i].size(), parts.size() == 1 ? graph.adjacent.size() : 0);
    for (const int region : parts[i]) {
      int& color = own_color[graph.color[region]];
      if (color == kNone) {
        color = own.colors++;
        board_color.push_back(graph.color[region]);
      }
      own_region[region] = own.size();
      own.color.push_back(color);
      own.cell.push_back(graph.cell[region]);
    }
    for (const int region : parts[i]) {
      watch.step();
      for (const int beside : graph.neighbors(region)) own.adjacent.push_back(own_region[beside]);
      own.first.push_back(static_cast<int>(own.adjacent.size()));
    }
    for (const int color : board_color) own_color[color] = kNone;
  }
  return islands;
}

}  // namespace minpaint::search
