#pragma once

#include <map>
#include <optional>

#include "graphics/image.hpp"

namespace minpaint::screenshot {

/// For each color of a picture that is only another with noise of one level, that other. Nothing if it has
/// too many colors to be pixel art.
std::optional<std::map<Rgb, Rgb>> noisy_shades(const Image& image);

Image with_shades_replaced(Image image, const std::map<Rgb, Rgb>& shades);

}  // namespace minpaint::screenshot
