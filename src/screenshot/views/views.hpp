#pragma once

#include <optional>
#include <vector>

#include "graphics/projection.hpp"
#include "screenshot/pixels/integral_image.hpp"
#include "screenshot/pixels/segments.hpp"

namespace minpaint::screenshot {

/// One way to look at a picture: a part of the screen that it shows, square on, at some size.
struct View {
  /// From the screen. A screenshot is the screen itself.
  Projection to_picture;
  Box area;          ///< Of the screen.
  double scale = 1;  ///< The screen's pixels to one of the view's.
  /// It was cut out by the reader, so a board that reaches its border is not whole.
  bool is_excerpt = false;
  bool is_for_small_cells = false;

  bool is_straightened() const { return to_picture != Projection{}; }
  /// Whether the screen leans away from the camera, and is not just turned.
  bool is_tilted() const;
  IntegralImage pixels_of(const Image& image) const;
  /// From the view's pixels to the screen's, and back.
  Lattice to_screen(const Lattice& lattice) const;
  Lattice from_screen(const Lattice& lattice) const;
  /// With as much as the picture shows around it.
  View widened(const Image& image) const;

  friend bool operator==(const View&, const View&) = default;
};

/// `box` of the picture as it is, shrunk to a size that is quick to search.
View plain_view(Box box);

/// Whether it is grainy all over, as a photograph is and a screenshot seldom.
bool has_camera_noise(const IntegralImage& pixels);

/// Whether all four corners have one flat color, as turning a picture leaves them.
bool has_filled_corners(const IntegralImage& pixels);

/// The views worth trying, the likeliest first. `pixels` and `segments` are those of `plain`.
std::vector<View> views_of(const View& plain, const IntegralImage& pixels,
                           const std::vector<EdgeSegment>& segments);

}  // namespace minpaint::screenshot
