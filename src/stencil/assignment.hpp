#pragma once

#include "board/budget.hpp"
#include "stencil/coloring.hpp"

namespace minpaint::stencils {

/// Gives every zone a color of its own, whatever `problem.neighbors` says.
/// The coloring is optimal unless the budget ends first.
Coloring assign_distinct_colors(const Problem& problem, Budget& budget);

}  // namespace minpaint::stencils
