#pragma once

#include <vector>

#include "minpaint/stencil.hpp"

namespace minpaint::stencils {

/// How many cells of a zone have one color: those that it keeps if it ends in that color.
struct ColorCount {
  int color = 0;
  int cells = 0;

  friend bool operator==(const ColorCount&, const ColorCount&) = default;
};
using ColorCounts = std::vector<ColorCount>;

/// For each zone, those that it must differ from, in rising order.
using ZoneGraph = std::vector<std::vector<int>>;

/// What is left of a stencil after counting: color the zones so as to keep the most cells.
struct Problem {
  std::vector<ColorCounts> color_counts;  ///< For each zone; none is of 0 cells, and the largest comes first.
  int colors = 0;                         ///< They run from 0.
  ZoneGraph neighbors;                    ///< Empty where all zones must differ.

  int zones() const { return static_cast<int>(color_counts.size()); }
};

inline constexpr int kNoColor = -1;
/// As a bound on the cells kept: there is no coloring at all.
inline constexpr int kImpossible = -1;

/// The best coloring known, and a bound on all others. It is optimal when `kept == most_kept`.
struct Coloring {
  std::vector<int> color_of;  ///< Empty if none is known.
  int kept = kImpossible;
  int most_kept = kImpossible;
  StencilProof proof = StencilProof::majority;

  bool found() const { return !color_of.empty(); }
  bool settled() const { return kept == most_kept; }
};

void sort_largest_first(ColorCounts& color_counts);
int cells_of(const ColorCounts& color_counts, int color);
int cells_kept(const Problem& problem, const std::vector<int>& color_of);
/// Whether each zone has one of the colors, and those that must differ do.
bool obeys(const Problem& problem, const std::vector<int>& color_of);
/// What the zones would keep if none had to differ.
int majority_bound(const Problem& problem);

/// The color that keeps the most of `zone` among those that no neighbor has; `kNoColor` if they have all.
int best_free_color(const Problem& problem, const std::vector<int>& color_of, int zone);

}  // namespace minpaint::stencils
