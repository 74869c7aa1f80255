#pragma once

#include <functional>
#include <string>

#include "render/picture/drawing.hpp"

namespace minpaint::render {

/// A whole SVG document, which can also be put inline in a page. Any text is safe in it.
/// `png_of` is needed only for a drawing with a `Photo`.
std::string to_svg(const Drawing& drawing, const std::function<std::string(const Image&)>& png_of = {});

}  // namespace minpaint::render
