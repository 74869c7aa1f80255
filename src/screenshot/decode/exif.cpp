#include <algorithm>
#include <utility>

#include "screenshot/decode/codecs.hpp"

namespace minpaint::screenshot {
namespace {

constexpr std::uint32_t kOrientationTag = 0x0112;

// The block is a TIFF header and a directory of 12-byte entries.
std::uint32_t orientation_in(std::string_view exif) {
  if (exif.starts_with("Exif")) exif.remove_prefix(std::min<std::size_t>(6, exif.size()));
  const bool big_endian = exif.starts_with("MM");
  const auto read = [&](std::uint64_t at, std::size_t size) {
    return at + size <= exif.size() ? integer_of(exif.substr(at, size), big_endian) : 0;
  };
  const std::uint64_t directory = read(4, 4);
  for (std::uint32_t i = 0; i < read(directory, 2); ++i) {
    const std::uint64_t entry = directory + 2 + 12 * i;
    if (read(entry, 2) == kOrientationTag) return read(entry + 8, 2);
  }
  return 1;
}

}  // namespace

Image upright(Stored stored) {
  const std::uint32_t orientation = orientation_in(stored.exif);
  if (orientation < 2 || orientation > 8) return std::move(stored.image);
  const Image& from = stored.image;
  const bool transpose = orientation >= 5;
  const bool mirror_x = orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7;
  const bool mirror_y = orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8;
  Image to = transpose ? Image::filled(from.height, from.width) : Image::filled(from.width, from.height);
  for (int y = 0; y < to.height; ++y) {
    for (int x = 0; x < to.width; ++x) {
      const int u = mirror_x ? to.width - 1 - x : x;
      const int v = mirror_y ? to.height - 1 - y : y;
      std::copy_n(&from.rgba[transpose ? from.offset(v, u) : from.offset(u, v)], 4,
                  &to.rgba[to.offset(x, y)]);
    }
  }
  return to;
}

}  // namespace minpaint::screenshot
