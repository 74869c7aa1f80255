#pragma once

#include <optional>
#include <string>
#include <vector>

#include "graphics/lattice.hpp"
#include "screenshot/pixels/integral_image.hpp"

// All that the reader knows of the screen of Overflowing Palette.
namespace minpaint::screenshot {

constexpr Size kOverflowingPaletteSize{8, 10};

/// A thin line on a dark ground round the board, with a vine down its left side. It has the target's color.
struct PaletteFrame {
  ColorVector srgb;
};

/// Unless the game is known, the board must have the game's size too.
std::optional<PaletteFrame> find_palette_frame(const IntegralImage& picture, const Lattice& board,
                                               bool game_is_known);

/// The name of the target that a frame stands for, if that is plain. It is one of `names` if the board, whose
/// `colors` they name, has it.
std::optional<std::string> name_frame_color(const PaletteFrame& frame, const std::vector<Rgb>& colors,
                                            const std::vector<std::string>& names, bool is_photograph);

/// The game's colors are all vivid, and its locked tiles dark gray.
bool has_color_of_locked_tile(ColorVector srgb);

}  // namespace minpaint::screenshot
