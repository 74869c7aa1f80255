#pragma once

#include <cmath>
#include <numbers>

#include "graphics/color_vector.hpp"

namespace minpaint::screenshot {

/// Oklab in polar form, with the hue in degrees: red is near 29, yellow 110, green 142 and blue 264.
struct PolarColor {
  explicit PolarColor(ColorVector srgb) {
    const ColorVector lab = to_oklab(srgb);
    lightness = lab.x;
    chroma = std::hypot(lab.y, lab.z);
    hue = std::fmod(std::atan2(lab.z, lab.y) * 180 / std::numbers::pi + 360, 360);
  }

  /// Black and white too. The lighter a color, the more chroma it takes to show.
  bool is_gray() const { return chroma < 1.2 + lightness / 50; }
  /// A camera's white balance tints gray this much.
  bool may_be_tinted_gray() const { return chroma < 1.2 + lightness / 22; }
  double degrees_from(double other_hue) const { return std::abs(std::remainder(hue - other_hue, 360)); }

  double lightness;
  double chroma;
  double hue;
};

}  // namespace minpaint::screenshot
