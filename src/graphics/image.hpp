#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace minpaint {

/// An sRGB color.
struct Rgb {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;

  friend auto operator<=>(const Rgb&, const Rgb&) = default;
};

/// "#rrggbb".
std::string to_hex(Rgb color);

/// How a board's colors look in the player's game, by name.
using ScreenColors = std::map<std::string, Rgb>;

/// A rectangle of pixels.
struct Box {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  friend bool operator==(const Box&, const Box&) = default;
};

/// One pixel wide and high at least.
Box overlap_of(Box a, Box b);

/// Plain pixels in row order, laid out as a browser's `ImageData`.
struct Image {
  /// A larger picture is refused before it is decoded. An 8K screen has 33 million.
  static constexpr std::size_t kMostPixels = 64'000'000;

  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgba;  ///< Four bytes a pixel; alpha is not premultiplied.

  /// Throws `InputError` if the size is empty or past `kMostPixels`.
  static Image filled(std::int64_t width, std::int64_t height, Rgb color = {});

  std::size_t offset(int x, int y) const { return (static_cast<std::size_t>(y) * width + x) * 4; }
  Rgb at(int x, int y) const {
    const std::size_t i = offset(x, y);
    return {rgba[i], rgba[i + 1], rgba[i + 2]};
  }
  bool is_clear(int x, int y) const { return rgba[offset(x, y) + 3] < 128; }
  void set(int x, int y, Rgb color, std::uint8_t alpha = 255) {
    const std::size_t i = offset(x, y);
    rgba[i] = color.r;
    rgba[i + 1] = color.g;
    rgba[i + 2] = color.b;
    rgba[i + 3] = alpha;
  }
};

/// Throws `InputError` if a picture of this size is empty or past `Image::kMostPixels`.
void require_picture_size(std::int64_t width, std::int64_t height);

/// The part of `image` in `box`, at a new size. Each new pixel is the mean of those that it covers.
Image resampled(const Image& image, Box box, int width, int height);

}  // namespace minpaint
