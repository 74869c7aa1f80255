#pragma once

#include <vector>

#include "screenshot/locate/locate.hpp"
#include "screenshot/pixels/segments.hpp"

namespace minpaint::screenshot {

/// A board as it was read, with each cell's color as the picture shows it.
struct Overlay {
  const IntegralImage& picture;
  const std::vector<EdgeSegment>& segments;
  const Location& location;
  const std::vector<CellSample>& samples;
  const std::vector<int>& groups;  ///< Negative at a hole.
  bool is_photograph = false;
  bool is_excerpt = false;  ///< The picture's border is no side of the board.
};

/// Whether the borders between regions are not where the picture has them: the tiling, the pitch or the tilt
/// is wrong.
bool misses_borders(const Overlay& overlay);

/// Whether most of the straight edges on the board lie inside a few cells, which are then too large.
bool hides_edges(const Overlay& overlay);

/// Whether the regions are made of whole blocks of cells, so that the pitch is a part of the true one.
bool is_too_fine(const Overlay& overlay);

/// Whether the board's colors go on past its outline, so that only a part was read.
bool goes_on(const Overlay& overlay);

/// The cells that are not of one color, and do not look like the others of their color either.
std::vector<bool> unexplained_cells(const Overlay& overlay);

/// The cells that were told apart from a neighbor, though the picture shows hardly a step between them.
std::vector<bool> cells_at_unseen_borders(const Overlay& overlay);

}  // namespace minpaint::screenshot
