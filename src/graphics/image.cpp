#include "graphics/image.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "minpaint/error.hpp"

namespace minpaint {
namespace {

// The source pixels, at least one, that fall to new pixel `index` of `count`.
std::pair<int, int> covered(int start, int length, int index, int count) {
  const int first = start + static_cast<int>(std::int64_t{length} * index / count);
  const int end = start + static_cast<int>(std::int64_t{length} * (index + 1) / count);
  return {first, std::max(end, first + 1)};
}

Image cut_out(const Image& image, Box box) {
  Image part{box.width, box.height, {}};
  part.rgba.reserve(part.offset(0, box.height));
  for (int y = box.y; y < box.y + box.height; ++y) {
    const std::uint8_t* row = &image.rgba[image.offset(box.x, y)];
    part.rgba.insert(part.rgba.end(), row, row + part.offset(0, 1));
  }
  return part;
}

}  // namespace

std::string to_hex(Rgb color) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text = "#";
  for (const int channel : {color.r, color.g, color.b})
    text += {kDigits[channel / 16], kDigits[channel % 16]};
  return text;
}

Box overlap_of(Box a, Box b) {
  const int x = std::max(a.x, b.x);
  const int y = std::max(a.y, b.y);
  return {x, y, std::max(1, std::min(a.x + a.width, b.x + b.width) - x),
          std::max(1, std::min(a.y + a.height, b.y + b.height) - y)};
}

void require_picture_size(std::int64_t width, std::int64_t height) {
  constexpr auto kMost = static_cast<std::int64_t>(Image::kMostPixels);
  if (width <= 0 || height <= 0) throw InputError("the picture is empty");
  if (width > kMost / height) {
    throw InputError("the picture is " + std::to_string(width) + "x" + std::to_string(height) +
                     " pixels, past the limit of " + std::to_string(kMost / 1'000'000) + " million");
  }
}

Image Image::filled(std::int64_t width, std::int64_t height, Rgb color) {
  require_picture_size(width, height);
  Image image{static_cast<int>(width), static_cast<int>(height), {}};
  image.rgba.resize(image.offset(0, image.height));
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) image.set(x, y, color);
  }
  return image;
}

Image resampled(const Image& image, Box box, int width, int height) {
  if (box.width == width && box.height == height) return cut_out(image, box);
  Image result = Image::filled(width, height);
  std::vector<std::pair<int, int>> columns(width);
  for (int x = 0; x < width; ++x) columns[x] = covered(box.x, box.width, x, width);
  for (int y = 0; y < height; ++y) {
    const auto [top, bottom] = covered(box.y, box.height, y, height);
    for (int x = 0; x < width; ++x) {
      const auto [left, right] = columns[x];
      std::array<std::uint64_t, 4> sum{};  // Weighted by alpha, since a clear pixel's color means nothing.
      for (int from = top; from < bottom; ++from) {
        for (std::size_t i = image.offset(left, from); i < image.offset(right, from); i += 4) {
          const std::uint64_t alpha = image.rgba[i + 3];
          for (int channel = 0; channel < 3; ++channel) sum[channel] += image.rgba[i + channel] * alpha;
          sum[3] += alpha;
        }
      }
      const auto byte = [](std::uint64_t total, double scale) {
        return static_cast<std::uint8_t>(static_cast<double>(static_cast<std::int64_t>(total)) * scale +
                                         0.499);
      };
      const double scale = 1 / std::max(static_cast<double>(sum[3]), 1.0);
      result.set(x, y, {byte(sum[0], scale), byte(sum[1], scale), byte(sum[2], scale)},
                 byte(sum[3], 1.0 / ((right - left) * (bottom - top))));
    }
  }
  return result;
}

}  // namespace minpaint
