#pragma once

#include <vector>

#include "stencil/coloring.hpp"

namespace minpaint::stencils {

/// A quick coloring with no promise of being good; empty if it runs out of colors.
/// A zone gets its color in `wishes` if no neighbor has taken that. `kNoColor` wishes to be served last.
std::vector<int> color_greedily(const Problem& problem, const std::vector<int>& wishes);

}  // namespace minpaint::stencils
