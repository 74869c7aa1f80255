#pragma once

#include "screenshot/lattice_evidence.hpp"

namespace minpaint::screenshot {

/// `window` less the frames, margins, title bars and buttons that happen to line up with its squares.
Window without_furniture(const IntegralImage& picture, const LatticeEvidence& evidence, Window window);

}  // namespace minpaint::screenshot
