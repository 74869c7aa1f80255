#pragma once

#include <fmt/format.h>

#include <string>
#include <string_view>

#include "board/tilings.hpp"
#include "minpaint/board.hpp"
#include "minpaint/limits.hpp"
#include "text/strings.hpp"

// Phrases that the reports share.
namespace minpaint::render {

/// What ended a solve, to follow "before" or "at".
inline std::string_view stop_text(Stop stop) {
  if (stop == Stop::time) return "the time limit";
  if (stop == Stop::memory) return "the memory limit";
  if (stop == Stop::size) return "the limit on the regions that can be searched";
  return stop == Stop::interrupt ? "the interrupt" : "the first solution within the moves allowed";
}

/// The first line of a report, for an answer of `count` that is `optimal` or `feasible`.
inline std::string verdict_text(int count, int lower_bound, std::string_view noun) {
  const std::string amount = counted(count, noun);
  if (count == lower_bound) return fmt::format("{}, proved the fewest", amount);
  return fmt::format("{}, not proved the fewest (at least {})", amount, lower_bound);
}

/// "4x5 board", "29x10 board of triangles" or "graph of 7 vertices".
inline std::string board_text(const Board& board) {
  if (board.tiling() == Tiling::graph)
    return fmt::format("graph of {} {}", board.cols(), board.cols() == 1 ? "vertex" : "vertices");
  return fmt::format(
      "{}x{} board{}", board.rows(), board.cols(),
      board.tiling() == Tiling{} ? "" : fmt::format(" of {}", definition_of(board.tiling()).cells));
}

}  // namespace minpaint::render
