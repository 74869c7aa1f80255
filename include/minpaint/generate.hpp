#pragma once

#include <cstdint>
#include <optional>

#include "minpaint/board.hpp"
#include "minpaint/flood.hpp"
#include "minpaint/limits.hpp"

namespace minpaint {

struct GenerateOptions {
  int rows = 10;
  int cols = 10;
  Tiling tiling = Tiling::square;
  /// They are named by the numbers from 0. Each is on the board, unless the cells or the par are too few.
  int colors = 4;
  std::uint64_t seed = 0;
  /// Which of the seed's boards to make: 0, 1, 2...
  std::uint64_t index = 0;
  /// Make a board whose proved optimum is this, for the `target` and `origin` below.
  std::optional<int> par;
  std::optional<Color> target;
  Origin origin;
};

struct GenerateResult {
  /// Empty if a limit came before a board of the par asked for.
  std::optional<Board> board;
  std::optional<Stop> stopped;
  std::uint64_t boards_tried = 0;
  double seconds = 0;
};

/// A random board. The same options give the same board on every platform; `limits`, which bind only the
/// hunt for a par, decide whether it is found but never which it is.
/// Throws `InputError` for a size or a number of colors below 1, a graph, an origin off the board, or a
/// par that plainly no such board has.
GenerateResult generate(const GenerateOptions& options, const Limits& limits = {});

}  // namespace minpaint
