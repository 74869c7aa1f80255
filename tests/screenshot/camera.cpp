#include "screenshot/camera.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "graphics/color_vector.hpp"
#include "screenshot/expectations.hpp"

namespace minpaint::test_pictures {
namespace {

constexpr double kFrameOverScreen = 1.45;
constexpr double kRimPixels = 12;

Point frame_of(const Image& screen) {
  return Point{1.0 * screen.width, 1.0 * screen.height} * kFrameOverScreen;
}

void rotate(double& a, double& b, double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  const double turned = a * std::cos(angle) - b * std::sin(angle);
  b = a * std::sin(angle) + b * std::cos(angle);
  a = turned;
}

ColorVector thing_at(const Image& screen, Point point) {
  const double out = std::max({-point.x, -point.y, point.x - screen.width, point.y - screen.height});
  if (out < 0) return to_vector(screen.at(static_cast<int>(point.x), static_cast<int>(point.y)));
  return out < kRimPixels ? ColorVector{16, 16, 16} : ColorVector{150, 112, 76};
}

}  // namespace

// It follows the ray through that point to the plane of the screen.
Point Camera::on_screen(const Image& screen, Point point) const {
  const double away = 1.4 * std::max(screen.width, screen.height);
  struct Vector {
    double x, y, z;
  };
  const Point offset = point - frame_of(screen) * 0.5;
  Vector eye{0, 0, -away};
  Vector ray{offset.x, offset.y, away};
  for (Vector* vector : {&eye, &ray}) {
    rotate(vector->x, vector->y, turn);
    rotate(vector->y, vector->z, tilt_up);
    rotate(vector->x, vector->z, tilt_aside);
  }
  return Point{eye.x + screen.width / 2.0, eye.y + screen.height / 2.0} -
         Point{ray.x, ray.y} * (eye.z / ray.z);
}

Image Camera::photograph(const Image& screen) const {
  const Point frame = frame_of(screen);
  Image image = Image::filled(std::lround(frame.x), std::lround(frame.y));
  std::minstd_rand noise(1);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Point at = on_screen(screen, {x + 0.5, y + 0.5});
      ColorVector color;
      for (const Point blur : {Point{-0.6, -0.2}, Point{0.2, -0.6}, Point{0.6, 0.2}, Point{-0.2, 0.6}})
        color += thing_at(screen, at + blur) * 0.25;
      const Point place{x / frame.x, y / frame.y};
      const double veil = glare * std::exp(-16 * dot(place - lamp, place - lamp));
      const double lens = 1 - 0.6 * dot(place - Point{0.5, 0.5}, place - Point{0.5, 0.5});
      const auto seen = [&](float level, double cast) {
        const double light = (level * level / (255.0 * 255) + veil) * lens * cast;
        return static_cast<float>(255 * std::sqrt(light) + static_cast<double>(noise() % 9) - 4);
      };
      image.set(x, y, to_rgb({seen(color.x, 1 + warmth), seen(color.y, 1), seen(color.z, 1 - warmth)}));
    }
  }
  return degraded(image, 1, 85);
}

}  // namespace minpaint::test_pictures
