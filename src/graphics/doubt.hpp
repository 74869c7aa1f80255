#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "minpaint/board.hpp"

namespace minpaint {

/// Cells of a picture that may have been misread for one reason.
struct Doubt {
  std::string reason;  ///< It mentions the option that helps, if there is one, as a `Diagnostic` does.
  std::vector<Place> cells;
};

/// Every cell in doubt, once each, in row order.
inline std::vector<Place> cells_in(const std::vector<Doubt>& doubts) {
  std::vector<Place> cells;
  for (const Doubt& doubt : doubts) cells.insert(cells.end(), doubt.cells.begin(), doubt.cells.end());
  std::ranges::sort(cells, {}, [](Place place) { return std::pair(place.row, place.col); });
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

}  // namespace minpaint
