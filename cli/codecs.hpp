#pragma once

#include <functional>
#include <string>
#include <vector>

#include "commands/request.hpp"
#include "render/picture/raster.hpp"

namespace minpaint::cli {

/// What takes an image library. The program links its own; Python's command has Pillow.
struct Codecs {
  commands::Decode decode;
  render::Font font;
  std::function<std::string(const Image&)> to_png;
  std::function<std::string(const std::vector<render::Drawing>&)> to_gif;
};

}  // namespace minpaint::cli
