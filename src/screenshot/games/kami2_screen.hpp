#pragma once

#include <optional>

#include "screenshot/locate/locate.hpp"

namespace minpaint::screenshot {

/// The board of KAMI 2, if the picture shows the game's whole screen, with the bar of buttons.
std::optional<Location> locate_kami2_screen(const IntegralImage& picture, const TriangleLines& lines);

}  // namespace minpaint::screenshot
