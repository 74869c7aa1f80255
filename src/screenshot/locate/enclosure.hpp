#pragma once

#include <optional>

#include "screenshot/locate/locate.hpp"

namespace minpaint::screenshot {

/// The largest patch of cells of `lattice` that edges close off from the rest of the picture. The lattice
/// must go on past the picture's sides.
std::optional<Location> locate_enclosed(const IntegralImage& picture, const Lattice& lattice);

}  // namespace minpaint::screenshot
