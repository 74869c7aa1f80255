#pragma once

#include <optional>

#include "screenshot/read.hpp"

namespace minpaint::screenshot {

/// A picture that is nothing but cells, each a square of exactly equal pixels, or a single pixel.
struct PixelArt {
  Reading reading;
  int block = 1;  ///< The pixels to a cell's side.
};

/// Nothing if the picture has over 256 colors, or does not divide exactly into the size that is hinted. Most
/// screenshots are pixel art too, to the letter, so with no size it must also have few colors, and too many
/// edges or too few pixels to be one.
std::optional<PixelArt> read_pixel_art(const Image& image, const Hints& hints);

}  // namespace minpaint::screenshot
