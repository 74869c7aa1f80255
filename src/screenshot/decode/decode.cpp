#include "screenshot/decode/decode.hpp"

#include "screenshot/decode/codecs.hpp"

namespace minpaint::screenshot {

Image decode(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG")) return upright(in_srgb(decode_png(bytes)));
  if (bytes.starts_with("\xFF\xD8\xFF")) return upright(in_srgb(decode_jpeg(bytes)));
  if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP")
    return upright(in_srgb(decode_webp(bytes)));
  throw InputError("this is not a PNG, JPEG or WebP picture: save it as one of those");
}

}  // namespace minpaint::screenshot
