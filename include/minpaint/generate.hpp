#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "minpaint/board.hpp"
#include "minpaint/flood.hpp"
#include "minpaint/limits.hpp"

namespace minpaint {

/// What a level is drawn with.
enum class Style : std::uint8_t {
  bars,    ///< Stripes, chevrons or zigzags, with studs and dashes in them.
  rings,   ///< Nests of frames, diamonds, hexagons or stars.
  weave,   ///< Bands that pass over and under each other.
  links,   ///< Open frames that hook through each other.
  tiles,   ///< A mosaic of bricks, diamonds or hexagons.
  petals,  ///< One medallion, of figures laid on each other.
};

/// The open space that a design leaves.
enum class Holes : std::uint8_t {
  none,
  outline,  ///< Around one island, or within it.
  islands,  ///< Between several.
};

enum class Symmetry : std::uint8_t {
  mirror,  ///< Left to right; or top to bottom, where the board has only that.
  rotate,  ///< A half turn.
};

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
  std::optional<int> par = std::nullopt;
  std::optional<Color> target = std::nullopt;
  Origin origin = AnyRegion{};
  /// If the board `is_designed` and has none, the seed picks it.
  std::optional<Style> style = std::nullopt;
  std::optional<Symmetry> symmetry = std::nullopt;
  /// Take this grid's size, tiling and holes, in place of `rows`, `cols` and `tiling`.
  std::optional<Board> like = std::nullopt;
  /// At most this many first moves may keep par.
  std::optional<int> max_openings = std::nullopt;
  /// If there is no `target`, choose one that is on the board.
  bool picks_target = false;
  /// Without it, the seed picks them in a chapter, and other boards have none.
  std::optional<Holes> holes = std::nullopt;
  /// Each so many indexes in a row vary one motif. Of those with the same par, the later are the harder.
  std::optional<int> chapter = std::nullopt;
  /// The chapter's lowest and highest par, unless both are `par`. Its motif is one that suits them.
  std::optional<std::pair<int, int>> chapter_pars = std::nullopt;
  /// The greedy player of `rate` makes par.
  bool easy = false;
  /// Always clicking one region cannot make par.
  bool trap = false;
  /// A picture to keep, in place of the size, tiling and colors: cells that touch and differ in it still do.
  /// The level may use the colors of its palette that no cell has. They shade its largest colors, in turn.
  std::optional<Board> from = std::nullopt;

  /// Whether the board is drawn in a style, rather than made of noise or random patches.
  bool is_designed() const {
    return style || symmetry || like || max_openings || holes.value_or(Holes::none) != Holes::none ||
           chapter || easy || from;
  }
};

struct GenerateResult {
  /// Empty if a limit came before a board that meets the options.
  std::optional<Board> board;
  std::optional<Stop> stopped;
  std::uint64_t boards_tried = 0;
  double seconds = 0;
  /// The given or the picked one.
  std::optional<Color> target;
  /// As `rate` gives them under the target and the origin, where they were proved. Both are, for a designed
  /// board with a `par`, `max_openings`, `easy` or `trap`.
  std::optional<int> par;
  std::optional<std::int64_t> openings;
  /// Of a `trap` in which one region can finish at all.
  std::optional<int> one_region;
  /// Of a designed board, unless it is a picture that needed no strokes.
  std::optional<Style> style;
};

/// A random or a designed board. The same options give the same board on every platform; `limits` decide
/// whether it is found but never which it is. A size that does not fit in memory is given up at once.
/// Throws `InputError` for a size or a number of colors below 1, a graph, an origin that is not a cell, a
/// symmetry that the grid lacks, or a par, a count of openings or a trap that plainly no such board has.
GenerateResult generate(const GenerateOptions& options, const Limits& limits = {});

}  // namespace minpaint
