#pragma once

#include <optional>
#include <vector>

#include "screenshot/pixels/samples.hpp"

namespace minpaint::screenshot {

struct StartMarker {
  Place place;
  bool is_certain = false;  ///< It has neither the shape of a mouse cursor nor that of a touch.
};

/// Gives each square under a marker, a label or a cursor the color that its rim shows. Returns the cell that
/// alone bears a marker in its middle, if there is one.
std::optional<StartMarker> see_past_markers(const IntegralImage& picture, const Lattice& lattice,
                                            const std::vector<bool>& is_backdrop,
                                            std::vector<CellSample>& samples);

}  // namespace minpaint::screenshot
