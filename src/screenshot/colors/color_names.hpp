#pragma once

#include <string>
#include <vector>

#include "graphics/image.hpp"

namespace minpaint::screenshot {

/// An everyday name for each color, all distinct: "blue" if there is one blue, "dark blue" or "light blue"
/// too if there are two or three, and "blue 1", "blue 2"... from dark to light if there are more.
std::vector<std::string> name_colors(const std::vector<Rgb>& colors);

}  // namespace minpaint::screenshot
