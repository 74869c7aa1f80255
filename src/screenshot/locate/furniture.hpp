#pragma once

#include <vector>

#include "screenshot/locate/lattice_evidence.hpp"

namespace minpaint::screenshot {

struct Trimmed {
  Window board;
  std::vector<Window> possible_margins;  ///< Within it.
};

/// `window` less the frames, margins, title bars and buttons that happen to line up with its squares.
Trimmed without_furniture(const IntegralImage& picture, const LatticeEvidence& evidence, Window window);

}  // namespace minpaint::screenshot
