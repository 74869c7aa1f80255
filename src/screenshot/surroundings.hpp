#pragma once

#include <optional>
#include <vector>

#include "screenshot/overflowing_palette.hpp"
#include "screenshot/swatches.hpp"

namespace minpaint::screenshot {

/// What the picture shows around the board, even beyond a crop.
struct Surroundings {
  std::vector<Swatch> swatches;
  std::optional<PaletteFrame> palette_frame;
};

}  // namespace minpaint::screenshot
