#pragma once

#include "stencil/budget.hpp"
#include "stencil/coloring.hpp"

namespace minpaint::stencils {

/// Picks a method for each cluster of zones by its shape. The coloring is settled unless the budget ends.
/// `cells` is how many the zones have in all; progress is reported as edits, not as cells kept.
Coloring choose_colors(const Problem& problem, int cells, Budget& budget);

}  // namespace minpaint::stencils
