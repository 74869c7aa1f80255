#include <png.h>

#include <csetjmp>
#include <memory>
#include <new>

#include "render/picture/encode/encode.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::render {
namespace {

constexpr int kPixelsInAStep = 16;

void append_png_bytes(png_structp png, png_bytep data, std::size_t size) {
  try {
    static_cast<std::string*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(data), size);
    return;
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch): libpng must not jump out of a handler.
  }
  png_longjmp(png, 1);
}

struct PngWriter {
  PngWriter() = default;
  PngWriter(const PngWriter&) = delete;
  PngWriter& operator=(const PngWriter&) = delete;
  ~PngWriter() { png_destroy_write_struct(&png, &info); }

  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
};

// Row by row, so that an interrupt can end it. False if memory ran out.
bool write_rows(const PngWriter& writer, const Image& image, std::string& bytes) {
  if (setjmp(png_jmpbuf(writer.png)) != 0) return false;  // NOLINT(modernize-avoid-setjmp-longjmp)
  png_set_write_fn(writer.png, &bytes, append_png_bytes, [](png_structp) {});
  png_set_IHDR(writer.png, writer.info, image.width, image.height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  png_set_filter(writer.png, 0, PNG_FILTER_UP);
  png_write_info(writer.png, writer.info);
  for (int y = 0; y < image.height; ++y) {
    ReadingWatch::step(image.width / kPixelsInAStep);
    png_write_row(writer.png, &image.rgba[image.offset(0, y)]);
  }
  png_write_end(writer.png, nullptr);
  return true;
}

}  // namespace

std::string to_png(const Image& image) {
  const PngWriter writer;
  std::string bytes;
  if (writer.info == nullptr || !write_rows(writer, image, bytes)) throw std::bad_alloc();
  return bytes;
}

}  // namespace minpaint::render
