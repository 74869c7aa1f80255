#pragma once

#include <vector>

#include "screenshot/pixels/samples.hpp"

namespace minpaint::screenshot {

/// The slots of a lattice of squares that lie outside a board that is no rectangle.
struct Backdrop {
  std::vector<bool> covers;  ///< For each slot, in row order.
  /// A line runs round every cell, so that no region of the board can have been taken for it.
  bool is_sure = false;
};

/// Whatever lies around the board, be it a photograph, runs into such slots with no edge between.
Backdrop find_backdrop(const IntegralImage& picture, const Lattice& lattice,
                       const std::vector<CellSample>& samples);

}  // namespace minpaint::screenshot
