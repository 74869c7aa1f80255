#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "graphics/image.hpp"
#include "minpaint/error.hpp"

namespace minpaint::screenshot {

/// Pixels as they are stored, and the file's EXIF block and ICC profile if it has them.
struct Stored {
  Image image;
  std::string exif;
  std::string profile;
};

Stored decode_png(std::string_view bytes);
Stored decode_jpeg(std::string_view bytes);
Stored decode_webp(std::string_view bytes);

/// Converts the pixels from their profile's colors to sRGB, as a browser does. A profile that cannot be read,
/// or is not one of RGB, asks for nothing.
Stored in_srgb(Stored stored);

/// Applies the orientation in the EXIF block. A block that cannot be read asks for nothing.
Image upright(Stored stored);

[[noreturn]] inline void throw_broken(const std::string& format, const std::string& cause) {
  throw InputError("the " + format + " file is broken: " + cause);
}

/// The unsigned integer that `bytes` hold, which are four at most.
inline std::uint32_t integer_of(std::string_view bytes, bool big_endian) {
  std::uint32_t value = 0;
  for (std::size_t i = 0; i < bytes.size(); ++i)
    value = value << 8 | static_cast<std::uint8_t>(bytes[big_endian ? i : bytes.size() - 1 - i]);
  return value;
}

}  // namespace minpaint::screenshot
