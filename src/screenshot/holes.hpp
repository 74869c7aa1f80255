#pragma once

#include <vector>

#include "screenshot/locate.hpp"
#include "screenshot/samples.hpp"

namespace minpaint::screenshot {

/// For each cell, in row order.
struct Holes {
  std::vector<bool> is_hole;
  std::vector<bool> doubtful;
  std::vector<bool> is_outside;  ///< Of a board that is no rectangle. Such a hole may show anything.
};

/// A hole is a cell through which the background shows: it is transparent, or smooth where the rest is paper,
/// or the color of what surrounds the board.
Holes find_holes(const IntegralImage& picture, const Location& location,
                 const std::vector<CellSample>& samples);

}  // namespace minpaint::screenshot
