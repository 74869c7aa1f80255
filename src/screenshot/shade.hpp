#pragma once

#include <cmath>

#include "screenshot/image.hpp"

namespace minpaint {

/// A color or a difference of colors, for arithmetic: sRGB from 0 to 255, or Oklab times 100.
struct Shade {
  float x = 0;
  float y = 0;
  float z = 0;

  Shade& operator+=(Shade other) { return *this = *this + other; }
  friend Shade operator+(Shade a, Shade b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend Shade operator-(Shade a, Shade b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend Shade operator*(Shade a, double factor) {
    const auto f = static_cast<float>(factor);
    return {a.x * f, a.y * f, a.z * f};
  }
};

inline float dot(Shade a, Shade b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline float distance(Shade a, Shade b) {
  return std::sqrt(dot(a - b, a - b));
}

inline Shade to_shade(Rgb color) {
  return {static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b)};
}

Rgb to_rgb(Shade srgb);

/// Björn Ottosson's perceptual space: lightness from 0 to 100, then green to red, then blue to yellow.
Shade to_oklab(Shade srgb);

}  // namespace minpaint
