#include "generate/playground.hpp"

#include <algorithm>
#include <utility>

#include "board/region_graph.hpp"

namespace minpaint::design {

Playground playground_of(const Grid& grid, const Origin& origin, Watch watch) {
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

  Playground playground = {.islands = islands.graph.size(), .most_colors = 0, .cells = 0};
  const bool is_free = std::holds_alternative<AnyRegion>(origin);
  for (const int cell : grid.cells()) {
    grid.watch().step();
    const bool is_reached = is_free || islands.of_cell[cell] == played;
    if (is_reached) ++playground.cells;
    if (!is_free && !(is_reached && lies_with_twin(cell))) {
      playground.frozen.push_back(cell);
    } else if (grid.twin(cell) >= cell || grid.is_hole(grid.twin(cell))) {
      ++playground.most_colors;
    }
  }
  if (!playground.frozen.empty()) ++playground.most_colors;
  return playground;
}

}  // namespace minpaint::design
