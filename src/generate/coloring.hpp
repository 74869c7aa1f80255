#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "generate/pattern.hpp"
#include "generate/random.hpp"

namespace minpaint::design {

/// How far a coloring may stray from its pattern. Each allows all that those before it do.
enum class Freedom : std::uint8_t {
  none,         ///< Every stroke stands out, and most crossings keep their turn.
  any_strokes,  ///< Strokes may blend into each other.
  any_cells,    ///< Single cells may be repainted, so that every board can be reached.
  fewer_colors,
};

/// The colors of a pattern, numbered from 0. A search makes a level by changing them.
class Coloring {
 public:
  /// Strokes that touch differ where they can. `grid` and `pattern` must outlive it.
  Coloring(const Grid& grid, const Pattern& pattern, int colors, Freedom freedom, Random& random);

  /// After one small change. Returns false if that went further than its freedom.
  bool change(Random& random);
  /// Of single cells.
  int count_repaints() const { return static_cast<int>(repainted_.size()); }
  void undo_repaint(int index) { repainted_.erase(repainted_.begin() + index); }

  /// The color of each cell.
  std::vector<int> cells() const;
  int ground() const { return color_of_stroke_[Pattern::kGround]; }

 private:
  void choose_colors(Random& random);
  void repaint_cells_in_missing_colors(Random& random);
  int count_blends() const;
  int blended_percent() const;

  const Grid* grid_;
  const Pattern* pattern_;
  int colors_;
  Freedom freedom_;
  std::vector<int> color_of_stroke_;
  std::vector<int> flipped_;                    // Crossings.
  std::vector<std::pair<int, int>> repainted_;  // Cells and their colors.
  int most_blends_ = 0;
  int most_blended_percent_ = 0;
};

}  // namespace minpaint::design
