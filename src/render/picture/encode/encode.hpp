#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/picture/raster.hpp"

// What needs an image library or a font.
namespace minpaint::render {

/// A `Font`: DejaVu Sans, which is built into the program.
std::optional<Lettering> built_in_font(const std::string& text, double size);

/// The bytes of a PNG file.
std::string to_png(const Image& image);

/// The bytes of a GIF file that shows frames of one size in turn, and starts again. There must be one at
/// least. Throws `InputError` if they would be past `Image::kMostPixels`.
std::string to_gif(const std::vector<Drawing>& frames);

}  // namespace minpaint::render
