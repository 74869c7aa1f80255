#include <array>
#include <csetjmp>
#include <cstdio>  // jpeglib.h needs FILE.

#include <jpeglib.h>

#include <jerror.h>

#include "screenshot/decode/codecs.hpp"

namespace minpaint::screenshot {
namespace {

constexpr std::uint64_t kMostJpegPixelsAByte =
    64 * 8;  // Huffman coding spends a bit on every block of 8 by 8.

// libjpeg's own error handler ends the process, so ours jumps back to `guarded`, which throws.
class Decompressor {
 public:
  Decompressor() {
    info.err = jpeg_std_error(&errors_);
    info.client_data = this;
    errors_.error_exit = fail;
    errors_.emit_message = warn;
  }
  Decompressor(const Decompressor&) = delete;
  Decompressor& operator=(const Decompressor&) = delete;
  ~Decompressor() { jpeg_destroy_decompress(&info); }

  // The jump skips destructors, so `calls` must hold no object that has one while it is in libjpeg.
  template <class Calls>
  void guarded(Calls calls) {
    if (setjmp(escape_) != 0) throw_broken("JPEG", message_.data());
    calls();
  }

  jpeg_decompress_struct info{};

 private:
  [[noreturn]] static void fail(j_common_ptr common) {
    auto* self = static_cast<Decompressor*>(common->client_data);
    common->err->format_message(common, self->message_.data());
    std::longjmp(self->escape_, 1);
  }

  // After these warnings libjpeg makes up pixels, which would be read as cells.
  static void warn(j_common_ptr common, int /*level*/) {
    const int code = common->err->msg_code;
    if (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE ||
        code == JWRN_MUST_RESYNC)
      fail(common);
  }

  jpeg_error_mgr errors_{};
  std::jmp_buf escape_{};
  std::array<char, JMSG_LENGTH_MAX> message_{};
};

std::string exif_of(const jpeg_decompress_struct& info) {
  for (const jpeg_marker_struct* marker = info.marker_list; marker != nullptr; marker = marker->next) {
    std::string data(marker->data, marker->data + marker->data_length);
    if (data.starts_with("Exif")) return data;
  }
  return {};
}

// A profile comes in numbered parts, which writers put in order.
std::string profile_of(const jpeg_decompress_struct& info) {
  constexpr std::size_t kHead = 14;  // The name, the part's number, and the count of parts.
  std::string profile;
  for (const jpeg_marker_struct* marker = info.marker_list; marker != nullptr; marker = marker->next) {
    const std::string data(marker->data, marker->data + marker->data_length);
    if (data.starts_with("ICC_PROFILE") && data.size() > kHead) profile.append(data, kHead);
  }
  return profile;
}

}  // namespace

Stored decode_jpeg(std::string_view bytes) {
  Decompressor jpeg;
  jpeg_decompress_struct& info = jpeg.info;
  jpeg.guarded([&] {
    jpeg_create_decompress(&info);
    jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
    jpeg_save_markers(&info, JPEG_APP0 + 1, 0xFFFF);
    jpeg_save_markers(&info, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(&info, TRUE);
  });
  require_picture_size(info.image_width, info.image_height);
  if (info.arith_code == FALSE &&
      std::uint64_t{info.image_width} * info.image_height > bytes.size() * kMostJpegPixelsAByte)
    throw_broken("JPEG", "it is too short for its size");
  if (info.num_components == 4) throw InputError("the JPEG file is in CMYK, for print: save it in RGB");
  Stored stored{Image::filled(info.image_width, info.image_height), exif_of(info), profile_of(info)};
  info.out_color_space = JCS_EXT_RGBA;
  jpeg.guarded([&] {
    jpeg_start_decompress(&info);
    while (info.output_scanline < info.output_height) {
      JSAMPROW row = &stored.image.rgba[stored.image.offset(0, static_cast<int>(info.output_scanline))];
      jpeg_read_scanlines(&info, &row, 1);
    }
  });
  return stored;
}

}  // namespace minpaint::screenshot
