#pragma once

#include <vector>

#include "screenshot/cells/holes.hpp"
#include "screenshot/colors/board_colors.hpp"

namespace minpaint::screenshot {

/// Gives each color that was found in a photograph of KAMI 2 a swatch of the palette. A pale color that has
/// none is the backdrop, and its cells become holes. The cells of any other such color are in doubt, as are
/// those of a color that has two.
void match_kami2_palette(const IntegralImage& picture, const Location& location,
                         const std::vector<CellSample>& samples, BoardColors& colors);

/// All the cells of each pale paper that a photograph cannot tell from the backdrop: some of them are lighter
/// or of another tint, or the paper is so bright that the camera has lost its tint.
std::vector<bool> paper_that_may_hide_holes(const std::vector<CellSample>& evenly_lit,
                                            const ColorGroups& groups);

}  // namespace minpaint::screenshot
