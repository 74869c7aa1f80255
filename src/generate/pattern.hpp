#pragma once

#include <cstdint>
#include <vector>

#include "generate/grid.hpp"
#include "generate/styles/styles.hpp"

namespace minpaint::design {

inline constexpr int kNoPart = -1;

/// A drawing without its colors. Each part takes one color, and holds the twin of each of its cells.
struct Pattern {
  std::vector<int> part_of;                ///< Of each cell, or `kNoPart` for a hole.
  std::vector<std::vector<int>> touching;  ///< The other parts beside each.
  int ground = kNoPart;

  int size() const { return static_cast<int>(touching.size()); }
};

/// Cells with the same label form a part. The ground's is 0, and a hole's is negative.
Pattern pattern_of(const Grid& grid, const std::vector<std::int64_t>& labels);
/// One variation of the motif.
Pattern draw_pattern(const Grid& grid, const Plane& plane, const Motif& motif, Random& random);

/// How a pattern looks, if parts that touch differ.
struct Looks {
  int regions = 0;
  int islands = 0;
  /// Single cells that are no stud within one other region, islands of a few cells, and corners where
  /// islands of squares meet.
  int specks = 0;
};

Looks looks_of(const Grid& grid, const Pattern& pattern);

/// Of the borders that either pattern has, how many in a hundred only one has.
int percent_unlike(const Grid& grid, const Pattern& first, const Pattern& second);

}  // namespace minpaint::design
