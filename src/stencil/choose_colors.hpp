#pragma once

#include <functional>

#include "board/budget.hpp"
#include "stencil/coloring.hpp"

namespace minpaint::stencils {

/// Takes what has been spent, and the best coloring and bound so far.
using ColoringReport = std::function<void(Progress, const Coloring&)>;

/// Picks a method for each cluster of zones by its shape. The coloring is settled unless the budget ends.
Coloring choose_colors(const Problem& problem, Budget& budget, const ColoringReport& report = {});

}  // namespace minpaint::stencils
