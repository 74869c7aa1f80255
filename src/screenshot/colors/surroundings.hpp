#pragma once

#include <optional>
#include <vector>

#include "screenshot/colors/swatches.hpp"
#include "screenshot/games/overflowing_palette.hpp"

namespace minpaint::screenshot {

/// What the picture shows around the board, even beyond a crop.
struct Surroundings {
  std::vector<Swatch> swatches;
  std::optional<PaletteFrame> palette_frame;
  bool is_photograph = false;
  bool is_turned_screenshot = false;  ///< It is read as a photograph, though no camera took it.
  bool is_excerpt = false;            ///< The picture's border is not where the user put it.
  float glare = 0;                    ///< The gray that it made of black, in sRGB.
};

}  // namespace minpaint::screenshot
