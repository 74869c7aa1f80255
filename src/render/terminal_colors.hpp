#pragma once

#include <string>
#include <vector>

#include "minpaint/color.hpp"

namespace minpaint::render {

/// For each color, the escape that paints a cell in it and keeps its label readable. A name that means a
/// color
/// ("R", "dark red", "#ff0000", "红") gets that one; the others get colors that are not taken.
std::vector<std::string> terminal_paints(const std::vector<Color>& palette);

}  // namespace minpaint::render
