#pragma once

#include <cstddef>
#include <vector>

#include "minpaint/color.hpp"

namespace minpaint::stencils {

/// Extends `colors` to at least `count` with unused ones of the same kind: numbers, letters, hex colors or
/// words. None can be taken for a color already there, even by a reader that ignores case or reads 1.0 as 1.
std::vector<Color> with_spare_colors(std::vector<Color> colors, std::size_t count);

}  // namespace minpaint::stencils
