#pragma once

#include <functional>

#include "board/budget.hpp"
#include "stencil/coloring.hpp"

namespace minpaint::stencils {

/// Improves `best` and its bound, by branch and bound, until it is settled or the budget ends.
/// Each zone has a neighbor, and there are two colors or more. `on_change` follows each improvement.
void search_colorings(const Problem& problem, Coloring& best, Budget& budget,
                      const std::function<void()>& on_change);

}  // namespace minpaint::stencils
