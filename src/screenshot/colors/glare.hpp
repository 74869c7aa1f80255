#pragma once

#include <vector>

#include "screenshot/pixels/samples.hpp"

namespace minpaint::screenshot {

/// Gives each cell of a photograph the color that it would have under even light. Returns the gray, in sRGB,
/// that the glare made of black: colors darker than that are known less well.
float remove_glare(std::vector<CellSample>& samples, const std::vector<bool>& is_ignored, double pitch);

}  // namespace minpaint::screenshot
