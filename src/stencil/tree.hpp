#pragma once

#include "stencil/coloring.hpp"

namespace minpaint::stencils {

/// The best coloring of zones that touch as one tree, in linear time.
/// There are at least two colors, and each zone but the first has just one neighbor with a lower number.
Coloring color_tree(const Problem& problem);

}  // namespace minpaint::stencils
