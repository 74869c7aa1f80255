#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <vector>

#include "graphics/image.hpp"
#include "minpaint/board.hpp"

namespace minpaint::test_pictures {

inline const std::vector<Rgb> kGameColors = {{214, 48, 56},  {44, 108, 214}, {236, 204, 64}, {56, 160, 84},
                                             {140, 64, 172}, {240, 132, 44}, {72, 196, 204}};

/// A row of buttons in the bottom margin, one for each of the first `count` colors.
struct ButtonRow {
  int count = 0;
  bool are_square = false;
  bool line_up = false;  ///< Each lies right under a column, as large as a cell.
  double gloss = 0;      ///< How much lighter their tops are, from 0 to 1.
};

/// A diamond in the middle of a cell.
struct Marker {
  Place place;
  Rgb color{255, 255, 255};
  double radius = 0.42;  ///< In cell widths.
};

/// A made-up screenshot. It is painted pixel by pixel, sharing no geometry with the reader.
struct Scene {
  static constexpr int kWall = -2;

  int rows = 8;
  int cols = 8;
  Tiling tiling = Tiling::square;
  std::vector<int> cells;  ///< Positions in `colors`, in row order; -1 for a hole, or `kWall`.
  std::vector<Rgb> colors = kGameColors;

  double pitch = 20;
  double gap = 0;
  int left = 0;  ///< The margins.
  int top = 0;
  int right = 0;
  int bottom = 0;
  Rgb background{24, 24, 28};
  ButtonRow buttons;
  double drift = 0;   ///< How much darker the far corner is, from 0 to 1.
  double facets = 0;  ///< How much darker some cells are than others, from 0 to 1.
  int grain = 0;      ///< Noise on the cells, in sRGB steps.

  double frame = 0;  ///< The width of a band round the board, in pixels.
  Rgb frame_color{70, 50, 40};
  bool has_vine = false;  ///< The frame is Overflowing Palette's: a thin line, which wanders on the left.
  int title_bar =
      0;  ///< The height of a lettered bar across the top margin, which ends where the frame starts.
  std::vector<int> lit;  ///< The cells that are drawn lighter.
  std::optional<Marker> marker;
  bool walls_are_domed = false;
  bool walls_are_crossed = false;
  Rgb wall_color{84, 84, 84};
  bool has_discs = false;  ///< Its squares are glossy discs.
  bool has_bar = false;    ///< The bottom margin is KAMI 2's: dark buttons, and then a swatch for each color.

  /// The cells of the same color that are joined to `cell`, on a board of squares.
  std::vector<int> region_of(int cell) const;
  /// Each cell takes the color of the one above it with the chance `clumping`.
  void fill_at_random(std::mt19937& random, int count, double clumping = 0);
  Image paint() const;
};

/// The cells renumbered in order of first appearance, with -1 for a hole.
std::vector<int> pattern_of(const std::vector<int>& cells);
std::vector<int> pattern_of(const Board& board);

}  // namespace minpaint::test_pictures
