#pragma once

#include <optional>
#include <vector>

#include "screenshot/cells/holes.hpp"

// All that the reader knows of the screens of KAMI and KAMI 2.
namespace minpaint::screenshot {

constexpr Size kKami2Size{29, 10};

/// Where KAMI's board lies on a lattice of squares, if the picture has that game's layout.
std::optional<Window> kami_window(const IntegralImage& picture, const LatticeEvidence& evidence);

/// Whether `window`, the best on a lattice of triangles, is all or part of a board of KAMI 2.
bool looks_like_kami2(const IntegralImage& picture, const LatticeEvidence& evidence, Window window);

/// Marks the cells through which KAMI 2's backdrop shows.
void find_kami2_backdrop(const IntegralImage& picture, const Lattice& lattice,
                         const std::vector<CellSample>& samples, Holes& holes);

}  // namespace minpaint::screenshot
