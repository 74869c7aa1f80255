#include "generate/reachable_area.hpp"

#include <algorithm>
#include <utility>

#include "board/region_graph.hpp"

namespace minpaint::design {

ReachableArea reachable_area(const Grid& grid, const Origin& origin, Watch watch) {
  // A blank board's regions are its islands.
  const Regions islands = find_regions(grid.blank(), std::move(watch));
  const auto lies_with_twin = [&](int cell) {
    return grid.is_hole(grid.twin(cell)) || islands.of_cell[grid.twin(cell)] == islands.of_cell[cell];
  };
  std::vector<int> room(islands.graph.size());
  for (const int cell : grid.cells()) room[islands.of_cell[cell]] += lies_with_twin(cell) ? 1 : 0;
  const auto* place = std::get_if<Place>(&origin);
  const int played = place != nullptr ? islands.of_cell[grid.blank().index_of(*place)]
                                      : static_cast<int>(std::ranges::max_element(room) - room.begin());

  ReachableArea area = {.islands = islands.graph.size(), .most_colors = 0, .cells = 0};
  const bool is_free = std::holds_alternative<AnyRegion>(origin);
  for (const int cell : grid.cells()) {
    grid.watch().step();
    const bool is_reached = is_free || islands.of_cell[cell] == played;
    if (is_reached) ++area.cells;
    if (!is_free && !(is_reached && lies_with_twin(cell))) {
      area.frozen.push_back(cell);
    } else if (grid.twin(cell) >= cell || grid.is_hole(grid.twin(cell))) {
      ++area.most_colors;
    }
  }
  if (!area.frozen.empty()) ++area.most_colors;
  return area;
}

}  // namespace minpaint::design
