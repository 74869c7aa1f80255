#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "screenshot/colors/buttons.hpp"
#include "screenshot/colors/color_spread.hpp"

namespace minpaint::screenshot {

/// A group of cells that may not be one of the game's colors.
struct Suspect {
  enum class Kind : std::uint8_t {
    wall,
    highlight,  ///< Another color, lit or shaded.
    oddity,     ///< Implausible, with nothing to say what it is instead.
  };
  enum class Confidence : std::uint8_t { possible, likely, sure };

  int group = 0;
  Kind kind = Kind::oddity;
  Confidence confidence = Confidence::possible;
  int real_group = -1;  ///< The color that it is taken for if it is dropped; negative for a hole.
};

/// What is known of the game, besides its board.
struct GameClues {
  std::optional<Buttons> buttons;
  bool is_kami = false;
  bool is_overflowing_palette = false;
  bool may_be_clone = false;  ///< It has the tiles and the size of Overflowing Palette, but not the frame.
  bool is_photograph = false;
};

/// The least plausible color comes first.
std::vector<Suspect> find_suspects(const std::vector<ColorSpread>& colors, const GameClues& clues);

/// For each color, whether it is plainly one of the game's.
std::vector<bool> dealt_colors(const std::vector<ColorSpread>& colors, const GameClues& clues);

}  // namespace minpaint::screenshot
