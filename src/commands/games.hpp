#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "board/size.hpp"
#include "formats/record.hpp"

namespace minpaint::commands {

/// A game's rule and its usual board.
struct Game {
  enum class Target : std::uint8_t {
    any,
    named,        ///< Each level names the color to end in,
    every_click,  ///< and here no click paints another.
  };

  std::string_view name;
  std::string_view title;
  std::string_view command;  ///< The one that solves it.
  Tiling tiling;
  bool is_from_corner;  ///< Every click is on the top-left region.
  Target target;
  Size size;  ///< For new boards, and to know its screenshots by. Text may have any size.
  int colors;
};

// clang-format off
inline constexpr std::array<Game, 7> kGames = {{
    {"overflowing-palette", "Overflowing Palette", "flood",   Tiling::square,   false, Game::Target::named,       {8, 10},  4},
    {"kami",                "KAMI",                "flood",   Tiling::square,   false, Game::Target::any,         {10, 16}, 4},
    {"kami2",               "KAMI 2",              "flood",   Tiling::triangle, false, Game::Target::any,         {29, 10}, 4},
    {"flood-it",            "Flood-It",            "flood",   Tiling::square,   true,  Game::Target::any,         {14, 14}, 6},
    {"bucket-fill",         "Bucket Fill",         "flood",   Tiling::square,   false, Game::Target::named,       {4, 4},   4},
    {"bucket-fill-2",       "Bucket Fill 2",       "flood",   Tiling::square,   false, Game::Target::every_click, {4, 4},   4},
    {"letter-y",            "Letter Y",            "stencil", Tiling::square,   false, Game::Target::any,         {7, 7},   3},
}};
// clang-format on

/// In any letter case. Null if there is none.
const Game* game_named(std::string_view name);

/// What a record says or shows of its game.
struct GameGuess {
  enum class Evidence : std::uint8_t {
    none,    ///< It is only the game with the same rule whose boards are most like this one.
    likely,  ///< By the size and the colors, which another game's board might have too.
    sure,    ///< By the record's keys, or the call or the page that was pasted.
  };

  const Game& game;
  Evidence evidence;
};

GameGuess guess_game(const formats::Record& record);

}  // namespace minpaint::commands
