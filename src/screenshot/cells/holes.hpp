#pragma once

#include <vector>

#include "screenshot/locate/backdrop.hpp"
#include "screenshot/locate/locate.hpp"
#include "screenshot/pixels/samples.hpp"

namespace minpaint::screenshot {

/// For each cell, in row order.
struct Holes {
  std::vector<bool> is_hole;
  std::vector<bool> doubtful;
};

/// A hole is a cell through which the background shows: it is transparent, or smooth where the rest is paper,
/// or the color of what surrounds the board.
Holes find_holes(const IntegralImage& picture, const Location& location,
                 const std::vector<CellSample>& samples, const Backdrop& backdrop);

}  // namespace minpaint::screenshot
