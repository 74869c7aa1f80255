#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "graphics/image.hpp"
#include "minpaint/board.hpp"

namespace minpaint::test_pictures {

inline const std::vector<Rgb> kGameColors = {{214, 48, 56},  {44, 108, 214}, {236, 204, 64}, {56, 160, 84},
                                             {140, 64, 172}, {240, 132, 44}, {72, 196, 204}};

/// A made-up screenshot. It is painted pixel by pixel, sharing no geometry with the reader.
struct Scene {
  int rows = 8;
  int cols = 8;
  Tiling tiling = Tiling::square;
  std::vector<int> cells;  ///< Positions in `colors`, in row order; -1 for a hole.
  std::vector<Rgb> colors = kGameColors;

  double pitch = 20;
  double gap = 0;
  int left = 0;  ///< The margins.
  int top = 0;
  int right = 0;
  int bottom = 0;
  Rgb background{24, 24, 28};
  bool buttons = false;  ///< A row of colored discs in the bottom margin.
  double drift = 0;      ///< How much darker the far corner is, from 0 to 1.
  int grain = 0;         ///< Noise on the cells, in sRGB steps.

  /// Each cell takes the color of the one above it with the chance `clumping`.
  void fill_at_random(std::mt19937& random, int count, double clumping = 0);
  Image paint() const;
};

/// The cells renumbered in order of first appearance, with -1 for a hole.
std::vector<int> pattern_of(const std::vector<int>& cells);
std::vector<int> pattern_of(const Board& board);

}  // namespace minpaint::test_pictures
