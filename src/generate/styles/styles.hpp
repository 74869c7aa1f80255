#pragma once

#include "generate/pattern.hpp"
#include "generate/random.hpp"

// A style draws a pattern that looks right in any colors. `detail` is 1 or more: roughly, the par that it
// suits.
namespace minpaint::design {

Pattern draw_bars(const Grid& grid, int detail, Random& random);
Pattern draw_rings(const Grid& grid, int detail, Random& random);
Pattern draw_weave(const Grid& grid, int detail, Random& random);
Pattern draw_links(const Grid& grid, int detail, Random& random);

/// The cleanest of a few patterns in the style.
Pattern draw_pattern(Style style, const Grid& grid, int detail, Random& random);

}  // namespace minpaint::design
