#pragma once

#include <optional>
#include <vector>

#include "graphics/projection.hpp"
#include "screenshot/pixels/segments.hpp"

namespace minpaint::screenshot {

/// How to see a tilted screen square on.
struct Straightening {
  Projection to_screen;  ///< It keeps the size of what is in the middle of the picture.
  Box lines;             ///< Around the edges that it makes straight, on the screen.
  double bend = 0;       ///< How far those edges were from straight, in pixels.
};

/// Nothing if the `segments` of a picture of this size are straight as they are.
std::optional<Straightening> find_straightening(const std::vector<EdgeSegment>& segments, Point size);

}  // namespace minpaint::screenshot
