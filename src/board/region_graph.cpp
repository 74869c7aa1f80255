#include "board/region_graph.hpp"

#include "board/adjacency.hpp"

namespace minpaint {
namespace {

template <class Id>
Regions regions_of(const Board& board, std::span<const Id> ids, Watch& watch) {
  const Adjacency adjacency(board);
  const int cells = static_cast<int>(ids.size());
  Regions regions{.of_cell = std::vector<int>(cells, -1)};
  RegionGraph& graph = regions.graph;
  graph.colors = static_cast<int>(board.palette().size());
  // Growing them by steps would take most of a small board's time.
  constexpr std::size_t kFirstRegions = 32;
  graph.reserve(kFirstRegions, 4 * kFirstRegions);

  std::vector<int> by_region;  // All cells, each region's together.
  by_region.reserve(cells);
  for (int start = 0; start < cells; ++start) {
    if (regions.of_cell[start] >= 0 || ids[start] == static_cast<Id>(kHole)) continue;
    const int region = graph.size();
    graph.color.push_back(ids[start]);
    graph.cell.push_back(start);
    regions.of_cell[start] = region;
    by_region.push_back(start);
    for (std::size_t next = by_region.size() - 1; next < by_region.size(); ++next) {
      watch.step();
      adjacency.for_each_neighbor(by_region[next], [&](int cell) {
        if (regions.of_cell[cell] >= 0 || ids[cell] != ids[start]) return;
        regions.of_cell[cell] = region;
        by_region.push_back(cell);
      });
    }
  }

  std::vector<int> last_listed_by(graph.size(), -1);
  graph.first.resize(graph.size() + 1);
  for (const int cell : by_region) {
    watch.step();
    const int region = regions.of_cell[cell];
    adjacency.for_each_neighbor(cell, [&](int beside) {
      const int other = regions.of_cell[beside];
      if (other < 0 || other == region || last_listed_by[other] == region) return;
      last_listed_by[other] = region;
      graph.adjacent.push_back(other);
    });
    graph.first[region + 1] = static_cast<int>(graph.adjacent.size());
  }
  return regions;
}

}  // namespace

Regions find_regions(const Board& board, Watch watch) {
  return board.cells().visit([&](auto ids) { return regions_of(board, ids, watch); });
}

}  // namespace minpaint
