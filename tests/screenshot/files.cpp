#include "screenshot/files.hpp"

#include <cstdio>  // jpeglib.h needs FILE.
#include <cstdlib>

#include <jpeglib.h>
#include <webp/encode.h>
#include <zlib.h>

namespace minpaint::test_pictures {
namespace {

using namespace std::string_literals;

std::string four_bytes(std::uint64_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
          static_cast<char>(value)};
}

const unsigned char* bytes_of(const std::string& text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

}  // namespace

std::string jpeg_file(const Image& image, int quality, const std::string& exif) {
  jpeg_compress_struct info{};
  jpeg_error_mgr errors{};
  info.err = jpeg_std_error(&errors);
  jpeg_create_compress(&info);
  unsigned char* buffer = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&info, &buffer, &size);
  info.image_width = image.width;
  info.image_height = image.height;
  info.input_components = 4;
  info.in_color_space = JCS_EXT_RGBA;
  jpeg_set_defaults(&info);
  jpeg_set_quality(&info, quality, TRUE);
  jpeg_start_compress(&info, TRUE);
  const std::string marker = "Exif\0\0"s + exif;
  if (!exif.empty()) jpeg_write_marker(&info, JPEG_APP0 + 1, bytes_of(marker), marker.size());
  std::vector<std::uint8_t> pixels = image.rgba;
  for (int y = 0; y < image.height; ++y) {
    JSAMPROW row = &pixels[image.offset(0, y)];
    jpeg_write_scanlines(&info, &row, 1);
  }
  jpeg_finish_compress(&info);
  jpeg_destroy_compress(&info);
  std::string file(buffer, buffer + size);
  std::free(buffer);
  return file;
}

std::string lossless_webp_file(const Image& image) {
  std::uint8_t* buffer = nullptr;
  const std::size_t size =
      WebPEncodeLosslessRGBA(image.rgba.data(), image.width, image.height, image.width * 4, &buffer);
  std::string file(buffer, buffer + size);
  WebPFree(buffer);
  return file;
}

std::string png_chunk(const std::string& type, const std::string& data) {
  const std::string checked = type + data;
  return four_bytes(data.size()) + checked + four_bytes(crc32(0, bytes_of(checked), checked.size()));
}

std::string png_file(std::uint32_t width, std::uint32_t height, char depth, char color_type,
                     const std::string& scanlines, const std::string& chunks) {
  uLongf size = compressBound(scanlines.size());
  std::string packed(size, '\0');
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, bytes_of(scanlines), scanlines.size());
  packed.resize(size);
  return "\x89PNG\r\n\x1a\n" +
         png_chunk("IHDR", four_bytes(width) + four_bytes(height) + depth + color_type + "\0\0\0"s) + chunks +
         png_chunk("IDAT", packed) + png_chunk("IEND", "");
}

std::string exif_with_orientation(char orientation, bool big_endian) {
  return big_endian ? "MM\0*\0\0\0\10\0\1\1\x12\0\3\0\0\0\1\0"s + orientation + "\0\0\0\0\0\0"s
                    : "II*\0\10\0\0\0\1\0\x12\1\3\0\1\0\0\0"s + orientation + "\0\0\0\0\0\0\0"s;
}

}  // namespace minpaint::test_pictures
