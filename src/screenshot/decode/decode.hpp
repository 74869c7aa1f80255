#pragma once

#include <string_view>

#include "graphics/image.hpp"

namespace minpaint::screenshot {

/// The pixels of a PNG, JPEG or WebP file, in sRGB, and turned upright as its EXIF data asks.
/// Throws `InputError` if it is none of these, is broken, or is past `Image::kMostPixels`.
Image decode(std::string_view bytes);

}  // namespace minpaint::screenshot
