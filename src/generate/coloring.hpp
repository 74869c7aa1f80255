#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "generate/pattern.hpp"
#include "generate/random.hpp"

namespace minpaint::design {

/// How far a coloring may stray from its pattern. Each allows all that those before it do.
enum class Freedom : std::uint8_t {
  none,       ///< Parts that touch differ, and the ground has the first color.
  any_parts,  ///< Parts may blend into each other.
  any_cells,  ///< Single cells may be repainted, so that every board can be reached.
  fewer_colors,
};

/// The colors of a pattern, numbered from 0. A search makes a level by changing them.
class Coloring {
 public:
  /// Parts that touch differ where they can. `grid` and `pattern` must outlive it.
  Coloring(const Grid& grid, const Pattern& pattern, int colors, Freedom freedom, Random& random);

  /// Makes one small change.
  void change(Random& random);
  bool is_within_freedom() const;
  /// Of single cells.
  int count_repaints() const { return static_cast<int>(repainted_.size()); }
  void undo_repaint(int index) { repainted_.erase(repainted_.begin() + index); }

  /// The color of each cell, or `kNoPart` for a hole.
  std::vector<int> cells() const;

 private:
  void choose_colors(Random& random);
  void repaint_cells_in_missing_colors(Random& random);
  int count_beside(int part, int color) const;

  const Grid* grid_;
  const Pattern* pattern_;
  int colors_;
  Freedom freedom_;
  std::vector<int> color_of_part_;
  std::vector<std::pair<int, int>> repainted_;  // Cells and their colors.
};

}  // namespace minpaint::design
