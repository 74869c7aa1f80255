#pragma once

#include <cstdint>
#include <string>

#include "graphics/image.hpp"

// The bytes of picture files, made for the decoders to read.
namespace minpaint::test_pictures {

std::string jpeg_file(const Image& image, int quality, const std::string& exif = "");
std::string lossless_webp_file(const Image& image);

std::string png_chunk(const std::string& type, const std::string& data);
/// `scanlines` each start with their filter byte. `chunks` go between the header and the pixels.
std::string png_file(std::uint32_t width, std::uint32_t height, char depth, char color_type,
                     const std::string& scanlines, const std::string& chunks = "");

/// A TIFF header and a directory with one entry.
std::string exif_with_orientation(char orientation, bool big_endian);

}  // namespace minpaint::test_pictures
