#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "graphics/image.hpp"
#include "minpaint/color.hpp"

namespace minpaint::render {

/// In Oklab. A lighter fill takes dark ink.
inline constexpr float kLightestUnderWhiteInk = 63;

/// How one color is shown.
struct Paint {
  Rgb fill;
  Rgb ink;             ///< Readable on the fill.
  std::string symbol;  ///< A letter, or a few ASCII characters, for those who cannot tell the fills apart.
};

/// What a name in lower case means, if it is one such as "r", "dark red", "#ff0000" or "红".
std::optional<Rgb> fill_named(std::string_view name);

/// A distinct fill for each color: its look, if it has one; or what its name means; or one that is not taken.
std::vector<Rgb> fills_for(const std::vector<Color>& palette, const ScreenColors& screen_colors = {});

/// A distinct symbol for each color, the same in pictures and in a terminal.
std::vector<std::string> symbols_for(const std::vector<Color>& palette);

/// A distinct paint for each color, by name.
std::map<std::string, Paint> paints_for(const std::vector<Color>& palette,
                                        const ScreenColors& screen_colors = {});

}  // namespace minpaint::render
