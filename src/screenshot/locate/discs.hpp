#pragma once

#include <optional>

#include "screenshot/locate/locate.hpp"

namespace minpaint::screenshot {

/// A rectangle of discs in rows and columns, if the picture has one.
std::optional<Location> locate_discs(const IntegralImage& picture);

}  // namespace minpaint::screenshot
