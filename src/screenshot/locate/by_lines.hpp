#pragma once

#include <vector>

#include "screenshot/locate/locate.hpp"

namespace minpaint::screenshot {

/// Rectangles of squares or of triangles, which long straight lines give away. The
/// likeliest comes first.
std::vector<Location> locate_by_lines(const IntegralImage& picture, const Hints& hints);

}  // namespace minpaint::screenshot
