#pragma once

#include <optional>
#include <vector>

#include "screenshot/colors/color_spread.hpp"
#include "screenshot/colors/swatches.hpp"

namespace minpaint::screenshot {

/// The palette that most apps draw beside the board. It is the best evidence of which colors exist.
struct Buttons {
  /// For each color of the board.
  std::vector<bool> has_button;
  /// For each color: it has none, though its button may have been overlooked, being grayed out, apart from
  /// the others, or the color of what lies behind it.
  std::vector<bool> may_be_hidden;
  /// With those whose color is not on the board.
  int count = 0;
};

/// The row, column or block of swatches that has the most of the board's `colors`, if it has most of
/// them.
std::optional<Buttons> find_buttons(const std::vector<Swatch>& swatches,
                                    const std::vector<ColorSpread>& colors);

}  // namespace minpaint::screenshot
