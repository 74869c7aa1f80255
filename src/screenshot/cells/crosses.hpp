#pragma once

#include <vector>

#include "screenshot/cells/holes.hpp"

namespace minpaint::screenshot {

/// Makes a hole of each gray square that is crossed out, as locked tiles are, unless the others bear symbols
/// too. Crosses on other colors are in doubt.
void find_crossed_tiles(const IntegralImage& picture, const Lattice& lattice,
                        const std::vector<CellSample>& samples, Holes& holes);

}  // namespace minpaint::screenshot
