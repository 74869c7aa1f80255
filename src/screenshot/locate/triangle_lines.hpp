#pragma once

#include <vector>

#include "graphics/lattice.hpp"
#include "screenshot/pixels/edges.hpp"

namespace minpaint::screenshot {

/// The distance between the rows of triangles over that between their columns.
constexpr double kRise = definition_of(Tiling::triangle).rise;

/// The edges of a picture along the three families of lines that run between equilateral triangles.
class TriangleLines {
 public:
  TriangleLines(const IntegralImage& picture, const Edges& vertical);

  const EdgeProfile& vertical() const { return vertical_; }
  std::vector<double> likely_pitches() const;
  /// The edges on the lines of `lattice`, continued over the picture.
  double fit(const Lattice& lattice) const;
  /// The best lattice of this pitch that has a vertical line at `left`, or at a whole number of pixels under
  /// `leeway` past it.
  Lattice best_phase(double pitch, double left, double leeway) const;
  /// `rough`, nudged to where it fits best.
  Lattice refined(const Lattice& rough) const;

 private:
  Lattice best_of(const std::vector<Lattice>& lattices) const;

  int width_;
  int height_;
  EdgeProfile vertical_;
  EdgeProfile falling_;
  EdgeProfile rising_;
};

}  // namespace minpaint::screenshot
