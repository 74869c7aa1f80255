#pragma once

#include <vector>

#include "screenshot/pixels/segments.hpp"

namespace minpaint::screenshot {

bool holds_disc(const IntegralImage& picture, const Lattice& lattice, Place slot);

/// Lattices of squares, many of whose slots hold a disc.
std::vector<Lattice> disc_seeds(const IntegralImage& picture, const std::vector<EdgePoint>& points);

}  // namespace minpaint::screenshot
