#pragma once

#include <vector>

#include "screenshot/colors/color_groups.hpp"
#include "screenshot/colors/surroundings.hpp"
#include "screenshot/colors/suspects.hpp"
#include "screenshot/locate/locate.hpp"
#include "screenshot/pixels/samples.hpp"

namespace minpaint::screenshot {

/// A suspect color that the picture and the hints do not settle.
struct UnsettledCells {
  Suspect::Kind kind = Suspect::Kind::oddity;
  std::vector<int> cells;
  bool is_likely = false;  ///< It was read as what it most likely is.
};

/// The game's colors: without its walls, and with each highlight in its real color.
struct BoardColors {
  /// Numbered in order of first appearance, with -1 for a hole.
  ColorGroups groups;
  std::vector<Rgb> screen_colors;
  std::vector<UnsettledCells> unsettled;
  std::vector<bool> is_dealt;  ///< For each cell: its color has a button, or is scattered like the others.
  int buttons = 0;             ///< How many the palette has, if it shows.

  /// Drops the colors that no cell has any more.
  void renumber();
};

/// Some cell must be no hole.
BoardColors find_board_colors(const Location& location, const std::vector<CellSample>& samples,
                              const std::vector<bool>& is_hole, const Surroundings& surroundings,
                              const Hints& hints);

}  // namespace minpaint::screenshot
