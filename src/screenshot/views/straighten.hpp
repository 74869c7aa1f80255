#pragma once

#include <vector>

#include "graphics/projection.hpp"
#include "screenshot/pixels/segments.hpp"

namespace minpaint::screenshot {

/// How to see a tilted screen square on.
struct Straightening {
  Projection to_screen;  ///< It keeps the size of what is in the middle of the picture.
  Box lines;             ///< Around the edges that it makes straight, on the screen.
  double bend = 0;       ///< How far those edges were from straight, in pixels.
  double gain = 1;       ///< The edge that it lines up, over that which does so anyway.
};

/// One or two for a picture of this size, the likelier first. One with no bend leaves it as it is.
std::vector<Straightening> find_straightenings(const std::vector<EdgeSegment>& segments, Point size);

}  // namespace minpaint::screenshot
