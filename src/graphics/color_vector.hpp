#pragma once

#include <cmath>

#include "graphics/image.hpp"

namespace minpaint {

/// A color or a difference of colors, for arithmetic: sRGB from 0 to 255, or Oklab times 100.
struct ColorVector {
  float x = 0;
  float y = 0;
  float z = 0;

  ColorVector& operator+=(ColorVector other) { return *this = *this + other; }
  friend ColorVector operator+(ColorVector a, ColorVector b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend ColorVector operator-(ColorVector a, ColorVector b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend ColorVector operator*(ColorVector a, double factor) {
    const auto f = static_cast<float>(factor);
    return {a.x * f, a.y * f, a.z * f};
  }
};

inline float dot(ColorVector a, ColorVector b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline float distance(ColorVector a, ColorVector b) {
  return std::sqrt(dot(a - b, a - b));
}

inline ColorVector to_vector(Rgb color) {
  return {static_cast<float>(color.r), static_cast<float>(color.g), static_cast<float>(color.b)};
}

Rgb to_rgb(ColorVector srgb);

/// Björn Ottosson's perceptual space: lightness from 0 to 100, then green to red, then blue to yellow.
ColorVector to_oklab(ColorVector srgb);

}  // namespace minpaint
