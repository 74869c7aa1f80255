#include "formats/record.hpp"

#include <algorithm>

namespace minpaint::formats {

std::vector<Place> Clues::doubtful() const {
  std::vector<Place> cells;
  for (const Doubt& doubt : doubts) cells.insert(cells.end(), doubt.cells.begin(), doubt.cells.end());
  std::ranges::sort(cells, {}, [](Place place) { return std::pair(place.row, place.col); });
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

}  // namespace minpaint::formats
