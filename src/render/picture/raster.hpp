#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "render/picture/drawing.hpp"

namespace minpaint::render {

/// How long an animation shows each frame.
inline constexpr int kStepMilliseconds = 1300;
inline constexpr int kLastStepMilliseconds = 3000;

/// One line of text as pixels.
struct Lettering {
  Box box;                          ///< From the start of its baseline.
  std::vector<std::uint8_t> cover;  ///< How much of each pixel in the box is inked, in row order.
};

/// Sets a line at `size` pixels to the em, unless it lacks one of the characters.
using Font = std::function<std::optional<Lettering>(const std::string& text, double size)>;

/// With smooth edges, at `scale` pixels to one of the drawing's.
/// Throws `InputError` if the picture would be past `Image::kMostPixels`.
Image rasterized(const Drawing& drawing, double scale, const Font& font);

/// At twice the drawing's size, for dense screens, unless it is large or that would take over `bytes`.
Image rasterized(const Drawing& drawing, const Font& font, std::size_t bytes = SIZE_MAX);

}  // namespace minpaint::render
