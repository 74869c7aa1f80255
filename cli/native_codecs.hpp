#pragma once

#include "cli/codecs.hpp"
#include "render/picture/encode/encode.hpp"
#include "screenshot/decode/decode.hpp"

namespace minpaint::cli {

inline Codecs native_codecs() {
  return {screenshot::decode, render::built_in_font, render::to_png, render::to_gif};
}

}  // namespace minpaint::cli
