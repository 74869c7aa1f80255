#pragma once

#include <array>
#include <string_view>

#include "board/size.hpp"
#include "formats/record.hpp"

namespace minpaint::formats {

/// A game's rule and its usual board.
struct Game {
  std::string_view name;
  std::string_view title;
  Tiling tiling;
  OriginChoice::Kind origin;  ///< `cell` is the top-left one.
  bool has_target;            ///< Each level names the color to end in.
  Size size;                  ///< For new boards, and a hint for pictures. Text may have any size.
  int colors;
};

inline constexpr std::array<Game, 5> kGames = {{
    {"bucket-fill", "Bucket Fill", Tiling::square, OriginChoice::Kind::any, true, {4, 4}, 4},
    {"flood-it", "Flood-It", Tiling::square, OriginChoice::Kind::cell, false, {14, 14}, 6},
    {"kami", "KAMI", Tiling::square, OriginChoice::Kind::any, false, {10, 16}, 4},
    {"kami2", "KAMI 2", Tiling::triangle, OriginChoice::Kind::any, false, {29, 10}, 4},
    {"overflowing-palette", "Overflowing Palette", Tiling::square, OriginChoice::Kind::any, true, {8, 10}, 4},
}};

}  // namespace minpaint::formats
