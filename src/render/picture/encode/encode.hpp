#pragma once

#include <string>
#include <vector>

#include "render/picture/drawing.hpp"

// Each throws `InputError` if the picture would be past `Image::kMostPixels`.
namespace minpaint::render {

/// With smooth edges, at `scale` pixels to one of the drawing's.
Image rasterized(const Drawing& drawing, double scale);

/// The bytes of a PNG file.
std::string to_png(const Image& image);
/// At twice the drawing's size, for dense screens, unless it is large.
std::string to_png(const Drawing& drawing);

/// The bytes of a GIF file that shows frames of one size in turn, and starts again. There must be one at
/// least.
std::string to_gif(const std::vector<Drawing>& frames);

}  // namespace minpaint::render
