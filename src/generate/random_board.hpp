#pragma once

#include <vector>

#include "board/budget.hpp"
#include "generate/random.hpp"
#include "minpaint/generate.hpp"

namespace minpaint {

/// How a random board looks. It is made of connected patches, each of one color.
struct Texture {
  int patches = 1;           ///< At most the cells. With one for each cell, the board is noise.
  std::vector<int> colors;   ///< Those to use. Each appears, if there are enough patches.
  int contrast_percent = 0;  ///< How often a patch avoids the colors beside it.
};

/// A board of the size and tiling in `options`, whose palette holds just the colors that appear.
/// At a limit it throws `Stopped` or `std::bad_alloc`.
Board random_board(const GenerateOptions& options, const Texture& texture, Random& random, Budget& budget);

}  // namespace minpaint
