#pragma once

#include <optional>

#include "screenshot/read.hpp"

namespace minpaint::screenshot {

/// A picture that is nothing but cells, each a square of exactly equal pixels, or a single pixel.
struct PixelArt {
  Reading reading;
  int block = 1;  ///< The pixels to a cell's side.
  /// Most screenshots are pixel art too, to the letter. This one has too many edges, or too few pixels, to be
  /// one.
  bool is_likely = false;
};

/// Nothing if the picture has over 256 colors, or does not divide exactly into the size that is hinted.
std::optional<PixelArt> read_pixel_art(const Image& image, const Hints& hints);

}  // namespace minpaint::screenshot
