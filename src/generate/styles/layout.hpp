#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "generate/grid.hpp"
#include "generate/random.hpp"

// Where the styles put things.
namespace minpaint::design {

/// Bands and the gaps between them, in lanes. Each takes its two widths in turn.
struct Rhythm {
  std::array<int, 2> bands;
  std::array<int, 2> gaps;
};

/// Bands in rising order, centered on the board and at least `margin` lanes from its edges. Where the
/// symmetry needs it, the middle band or gap is a lane wider.
std::vector<Span> lay_bands(const Grid& grid, int axis, Rhythm rhythm, int margin, Random& random);

/// Two axes in a random order. If the grid swaps its slants, axis 2 is left out, as twins draw it.
std::vector<int> two_axes(const Grid& grid, Random& random);

enum class Figure : std::uint8_t {
  round,     ///< A square or a hexagon.
  diamond,   ///< Among squares its edges are stairs, which are connected only if two lanes wide.
  triangle,  ///< Not among squares.
};

/// The smallest such figure that holds two cells. Among triangles, a round one is at least a hexagon.
Shape figure_around(const Grid& grid, Figure figure, int cell, int other);

/// In lanes.
int distance_between(const Grid& grid, int cell, int other);
int distance_to_edge(const Grid& grid, int cell);
int middle_cell(const Grid& grid);

}  // namespace minpaint::design
