#pragma once

#include "render/picture/drawing.hpp"

namespace minpaint::render {

/// `text` as pen strokes. The font is built in, so that pictures need no font file; it has ASCII alone.
Lines strokes_of(const Text& text);

}  // namespace minpaint::render
