#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/size.hpp"
#include "graphics/doubt.hpp"
#include "graphics/image.hpp"
#include "graphics/lattice.hpp"
#include "graphics/projection.hpp"
#include "minpaint/board.hpp"

namespace minpaint::screenshot {

/// What the user knows about the board. The reader finds the rest.
struct Hints {
  std::optional<Size> size;
  std::optional<Tiling> tiling;
  std::optional<Box> crop;    ///< The part of the picture to look in.
  std::optional<int> colors;  ///< Not counting holes.
  /// The game is Overflowing Palette, whose locked tiles are holes.
  bool has_locked_tiles = false;
  bool names_holes = false;  ///< The user has said which colors are walls.
};

struct Reading {
  /// Its colors have distinct everyday names, such as "red" and "dark blue".
  Board board;
  /// How each color of the palette looks in the picture.
  std::vector<Rgb> screen_colors;
  /// On the screen that the picture shows. A screenshot is that screen, pixel for pixel.
  Lattice lattice;
  std::vector<Doubt> doubts;
  Projection to_picture;  ///< From the screen.
  /// The name of the color of Overflowing Palette's frame, which is the target, if the picture plainly shows
  /// it. It is the board's own name, if the board has that color.
  std::optional<std::string> frame_color;
  /// The one cell that bears a start marker.
  std::optional<Place> marked_cell;
  bool is_mark_certain = false;  ///< That marker could not be a mouse cursor or the dot of a touch.
  bool has_frame = false;     ///< It is Overflowing Palette's screen, even if the frame's color has no name.
  bool is_on_paper = false;   ///< It has the paper and the layout of KAMI or KAMI 2.
  bool is_pixel_art = false;  ///< The picture is nothing but cells of exactly equal pixels.

  std::vector<Place> doubtful() const { return cells_in(doubts); }
};

/// Finds the board in a screenshot or in pixel art. Throws `InputError`, naming the hint to try, if the
/// picture shows none or it cannot be read with confidence.
Reading read_board(const Image& image, const Hints& hints = {});

}  // namespace minpaint::screenshot
