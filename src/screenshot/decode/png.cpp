#include <png.h>

#include <array>
#include <cmath>
#include <csetjmp>
#include <cstring>
#include <vector>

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

// libpng's simplified interface scrambles interlaced files of 16 bits, so this is its classic one. That
// reports an error by a jump, back to `guarded`, which throws.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {})),
        info(png_create_info_struct(png)),
        unread_(bytes) {
    png_set_read_fn(png, this, read);
  }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;
  ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }

  // The jump skips destructors, so `calls` must hold no object that has one while it is in libpng.
  template <class Calls>
  void guarded(Calls calls) {
    if (setjmp(escape_) != 0) throw_broken("PNG", message_);
    calls();
  }

  png_structp png;
  png_infop info;

 private:
  [[noreturn]] static void fail(png_structp from, png_const_charp message) {
    auto* self = static_cast<PngReader*>(png_get_error_ptr(from));
    self->message_ = message;
    std::longjmp(self->escape_, 1);
  }

  static void read(png_structp from, png_bytep into, std::size_t count) {
    std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(from))->unread_;
    if (count > unread.size()) fail(from, "it is cut short");
    std::memcpy(into, unread.data(), count);
    unread.remove_prefix(count);
  }

  std::string_view unread_;
  std::jmp_buf escape_{};
  std::string message_;
};

std::string profile_of(const PngReader& reader) {
  png_charp name = nullptr;
  int compression = 0;
  png_bytep profile = nullptr;
  png_uint_32 size = 0;
  if (png_get_iCCP(reader.png, reader.info, &name, &compression, &profile, &size) == 0) return {};
  return {profile, profile + size};
}

// A file with no profile may state a gamma. Nearly all state that of sRGB.
void undo_gamma(const PngReader& reader, Image& image) {
  constexpr double kUsualGamma = 2.2;
  double gamma = 0;
  if (png_get_gAMA(reader.png, reader.info, &gamma) == 0 || std::abs(gamma * kUsualGamma - 1) < 0.05) return;
  std::array<std::uint8_t, 256> levels{};
  for (int level = 0; level < 256; ++level)
    levels[level] =
        static_cast<std::uint8_t>(std::lround(255 * std::pow(level / 255.0, 1 / (gamma * kUsualGamma))));
  for (std::size_t i = 0; i < image.rgba.size(); ++i) {
    if (i % 4 != 3) image.rgba[i] = levels[image.rgba[i]];
  }
}

}  // namespace

Stored decode_png(std::string_view bytes) {
  PngReader reader(bytes);
  reader.guarded([&] { png_read_info(reader.png, reader.info); });
  const std::uint32_t width = png_get_image_width(reader.png, reader.info);
  const std::uint32_t height = png_get_image_height(reader.png, reader.info);
  require_picture_size(width, height);
  Stored stored{{}, exif_of_whole_file(bytes), profile_of(reader)};
  if (std::uint64_t{width} * height > bytes.size() * kMostPngPixelsAByte)
    throw_broken("PNG", "it is too short for its size");
  Image& image = stored.image = Image::filled(width, height);
  std::vector<png_bytep> rows(height);
  for (int y = 0; y < image.height; ++y) rows[y] = &image.rgba[image.offset(0, y)];
  reader.guarded([&] {
    png_set_expand(reader.png);
    png_set_strip_16(reader.png);  // Pillow and browsers keep the high byte too.
    png_set_gray_to_rgb(reader.png);
    png_set_add_alpha(reader.png, 0xFF, PNG_FILLER_AFTER);
    png_set_interlace_handling(reader.png);
    png_read_update_info(reader.png, reader.info);
    png_read_image(reader.png, rows.data());
  });
  if (stored.profile.empty()) undo_gamma(reader, image);
  return stored;
}

}  // namespace minpaint::screenshot
