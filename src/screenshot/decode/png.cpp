#include <png.h>

#include <memory>

#include "screenshot/decode/codecs.hpp"

namespace minpaint::screenshot {
namespace {

constexpr std::uint64_t kMostPngPixelsAByte = 1032 * 8;  // Deflate's best ratio, at one bit a pixel.

// Walking the chunks finds a file that was cut short before any room is made for its pixels.
std::string exif_of_whole_file(std::string_view bytes) {
  constexpr std::size_t kFraming = 12;  // Length, type and checksum.
  std::string exif;
  bytes.remove_prefix(8);
  while (bytes.size() >= kFraming) {
    const std::uint32_t length = integer_of(bytes.substr(0, 4), true);
    if (length > bytes.size() - kFraming) break;
    if (bytes.substr(4, 4) == "IEND") return exif;
    if (bytes.substr(4, 4) == "eXIf") exif = bytes.substr(8, length);
    bytes.remove_prefix(length + kFraming);
  }
  throw_broken("PNG", "it is cut short");
}

}  // namespace

Stored decode_png(std::string_view bytes) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, decltype(&png_image_free)> guard(&png, png_image_free);
  if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
    throw_broken("PNG", png.message);
  require_picture_size(png.width, png.height);
  Stored stored{{}, exif_of_whole_file(bytes)};
  if (std::uint64_t{png.width} * png.height > bytes.size() * kMostPngPixelsAByte)
    throw_broken("PNG", "it is too short for its size");
  png.format = PNG_FORMAT_RGBA;
  png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // Otherwise 16 bits are taken for linear light.
  stored.image = Image::filled(png.width, png.height);
  if (png_image_finish_read(&png, nullptr, stored.image.rgba.data(), 0, nullptr) == 0)
    throw_broken("PNG", png.message);
  return stored;
}

}  // namespace minpaint::screenshot
