#pragma once

#include <optional>
#include <vector>

#include "screenshot/samples.hpp"

namespace minpaint::screenshot {

/// Gives each square under a marker, a label or a cursor the color that its rim shows. Returns the cell that
/// alone bears a marker in its middle, if there is one.
std::optional<Place> see_past_markers(const IntegralImage& picture, const Lattice& lattice,
                                      const std::vector<bool>& is_backdrop, std::vector<CellSample>& samples);

}  // namespace minpaint::screenshot
