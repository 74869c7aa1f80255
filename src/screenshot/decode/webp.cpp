#include <webp/decode.h>

#include <algorithm>

#include "screenshot/decode/codecs.hpp"

namespace minpaint::screenshot {
namespace {

constexpr std::size_t kChunkHead = 8;  // Type and length.

std::uint32_t chunk_length(std::string_view chunk) {
  return integer_of(chunk.substr(4, 4), false);
}

std::string webp_chunk(std::string_view bytes, std::string_view type) {
  bytes.remove_prefix(kChunkHead + 4);
  while (bytes.size() >= kChunkHead) {
    const std::uint64_t length = chunk_length(bytes);
    if (bytes.starts_with(type)) return std::string(bytes.substr(kChunkHead, length));
    bytes.remove_prefix(std::min<std::uint64_t>(bytes.size(), kChunkHead + length + length % 2));
  }
  return {};
}

}  // namespace

Stored decode_webp(std::string_view bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  if (chunk_length(bytes) > bytes.size() - kChunkHead) throw_broken("WebP", "it is cut short");
  WebPBitstreamFeatures features{};
  if (WebPGetFeatures(data, bytes.size(), &features) != VP8_STATUS_OK)
    throw_broken("WebP", "its header cannot be read");
  if (features.has_animation != 0) throw InputError("the WebP file is an animation: save one frame of it");
  Stored stored{Image::filled(features.width, features.height), webp_chunk(bytes, "EXIF"),
                webp_chunk(bytes, "ICCP")};
  std::vector<std::uint8_t>& rgba = stored.image.rgba;
  if (WebPDecodeRGBAInto(data, bytes.size(), rgba.data(), rgba.size(), features.width * 4) == nullptr)
    throw_broken("WebP", "its pixels cannot be read");
  return stored;
}

}  // namespace minpaint::screenshot
