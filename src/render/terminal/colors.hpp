#pragma once

#include <string>
#include <vector>

#include "render/picture/paints.hpp"

namespace minpaint::render {

/// For each color, the escape that paints a cell in it and keeps its label readable. It is the terminal's
/// nearest color to the one that a picture would use, of those that are not yet taken.
std::vector<std::string> terminal_paints(const std::vector<Color>& palette,
                                         const ScreenColors& screen_colors = {});

}  // namespace minpaint::render
