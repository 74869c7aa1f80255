#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "graphics/lattice.hpp"
#include "screenshot/locate/lattice_evidence.hpp"
#include "screenshot/locate/triangle_lines.hpp"
#include "screenshot/pixels/edges.hpp"
#include "screenshot/pixels/samples.hpp"
#include "screenshot/read.hpp"

namespace minpaint::screenshot {

/// The games whose screens are known well enough to settle what edges cannot.
enum class GameScreen : std::uint8_t { unknown, kami, kami2 };

/// A place where the board may be.
struct Location {
  Lattice lattice;
  /// The length of edge that it explains, by which locations compare.
  double merit = 0;
  /// Cells along a side where the board may not really end.
  std::vector<Place> unsure;
  GameScreen screen = GameScreen::unknown;
  /// Cells in a plain band along a side, which may be a margin in the color of some cells.
  std::vector<Place> may_be_margin;
  /// The screen, where it cuts off the first and last columns.
  Reach shown;
  /// For each cell, whether it lies outside a board that was found by its outline. Else it is empty.
  std::vector<bool> is_outside;

  /// Markers, frames and boards that are no rectangle are looked for only among these.
  bool is_unknown_squares() const {
    return screen == GameScreen::unknown && lattice.tiling == Tiling::square;
  }
};

/// The best location for a board of squares or of triangles, of `size` if that is known.
std::optional<Location> locate_squares(const IntegralImage& picture, const Edges& vertical,
                                       std::optional<Size> size);
std::optional<Location> locate_triangles(const IntegralImage& picture, const TriangleLines& lines,
                                         std::optional<Size> size);

/// Squares that take up the whole picture.
Lattice filling(const IntegralImage& picture, Size size);

/// What a window is worth. Of two lattices that explain the same edges, the coarser is the less
/// likely to do so by chance.
double merit_of(const LatticeEvidence& evidence, Window window);

/// The cells along those sides of `lattice` where the board may go on: no edge closes the side, or the lines
/// between cells run past it. With a known size, only the latter.
std::vector<Place> cells_at_unsure_sides(const IntegralImage& picture, const Lattice& lattice,
                                         bool size_is_known = false, std::span<const Side> sides = kSides);

/// Whether a side of the board on `line` of the `x` or `y` axis shows as an edge, or is the picture's border.
bool is_closed(const IntegralImage& picture, const Lattice& lattice, Direction side, int line);

}  // namespace minpaint::screenshot
