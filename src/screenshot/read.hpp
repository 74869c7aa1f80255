#pragma once

#include <optional>
#include <string>
#include <vector>

#include "minpaint/board.hpp"
#include "screenshot/image.hpp"
#include "screenshot/lattice.hpp"

namespace minpaint::screenshot {

struct GridSize {
  int rows = 0;
  int cols = 0;
};

/// What the user knows about the board. The reader finds the rest.
struct Hints {
  std::optional<GridSize> size;
  std::optional<Tiling> tiling;
  std::optional<Box> crop;    ///< The part of the picture to look in.
  std::optional<int> colors;  ///< Not counting holes.
};

/// Cells that may have been misread for one reason.
struct Doubt {
  std::string reason;  ///< With the option that helps, if there is one.
  std::vector<Place> cells;
};

struct Reading {
  /// Its colors have distinct everyday names, such as "red" and "dark blue".
  Board board;
  /// How each color of the palette looks in the picture.
  std::vector<Rgb> looks;
  /// In the pixels of the whole picture.
  Lattice lattice;
  std::vector<Doubt> doubts;

  /// Every cell in doubt, once each, in row order.
  std::vector<Place> doubtful() const;
};

/// Finds the board in a screenshot or in pixel art. Throws `InputError`, naming the hint to try, if the
/// picture shows none or it cannot be read with confidence.
Reading read_board(const Image& image, const Hints& hints = {});

}  // namespace minpaint::screenshot
