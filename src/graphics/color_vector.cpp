#include "graphics/color_vector.hpp"

#include <algorithm>

namespace minpaint {
namespace {

float linear(float channel) {
  const float unit = channel / 255;
  return unit <= 0.04045F ? unit / 12.92F : std::pow((unit + 0.055F) / 1.055F, 2.4F);
}

}  // namespace

Rgb to_rgb(ColorVector srgb) {
  const auto byte = [](float channel) {
    return static_cast<std::uint8_t>(std::clamp(std::lround(channel), 0L, 255L));
  };
  return {byte(srgb.x), byte(srgb.y), byte(srgb.z)};
}

ColorVector to_oklab(ColorVector srgb) {
  const ColorVector light{linear(srgb.x), linear(srgb.y), linear(srgb.z)};
  const ColorVector cones{std::cbrt(dot(light, {0.41222147F, 0.53633254F, 0.05144599F})),
                          std::cbrt(dot(light, {0.21190350F, 0.68069955F, 0.10739696F})),
                          std::cbrt(dot(light, {0.08830246F, 0.28171884F, 0.62997870F}))};
  return ColorVector{dot(cones, {0.21045426F, 0.79361779F, -0.00407205F}),
                     dot(cones, {1.97799850F, -2.42859221F, 0.45059371F}),
                     dot(cones, {0.02590404F, 0.78277177F, -0.80867577F})} *
         100;
}

}  // namespace minpaint
