#pragma once

#include "cli/codecs.hpp"
#include "render/picture/encode/encode.hpp"
#include "screenshot/decode/decode.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::cli {

#ifdef MINPAINT_NO_PICTURES

template <class Result>
constexpr auto kMissingCodec = [](const auto&...) -> Result {
  fail("this minpaint was built without image libraries: it reads text, and draws SVG");
};

inline Codecs native_codecs() {
  return {kMissingCodec<Image>, kMissingCodec<std::optional<render::Lettering>>, kMissingCodec<std::string>,
          kMissingCodec<std::string>};
}

#else

inline Codecs native_codecs() {
  return {screenshot::decode, render::built_in_font, render::to_png, render::to_gif};
}

#endif

}  // namespace minpaint::cli
