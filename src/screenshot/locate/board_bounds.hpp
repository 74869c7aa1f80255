#pragma once

#include "screenshot/locate/locate.hpp"

namespace minpaint::screenshot {

/// Where a board of squares ends. The window with the most edges may take in furniture that happens to line
/// up with the cells, or stop short of plain cells that reach the picture's border.
Location settle_bounds(const IntegralImage& picture, const LatticeEvidence& evidence, Window window);

}  // namespace minpaint::screenshot
