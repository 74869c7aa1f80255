#include <png.h>

#include <stdexcept>

#include "render/picture/encode/encode.hpp"

namespace minpaint::render {

std::string to_png(const Image& image) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = image.width;
  png.height = image.height;
  png.format = PNG_FORMAT_RGBA;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.rgba.data(), 0, nullptr) == 0)
    throw std::runtime_error(std::string("cannot make the PNG file: ") + png.message);
  bytes.resize(size);
  return bytes;
}

}  // namespace minpaint::render
