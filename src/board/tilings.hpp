#pragma once

#include <array>
#include <numbers>
#include <span>
#include <string_view>

#include "minpaint/board.hpp"

// The table of tilings. Neighbors, names, pictures, the terminal and the page all come from it.
namespace minpaint {

/// One side of a cell.
struct CellSide {
  double x;  ///< Of the corner that starts it, in columns and rows from the cell's own place.
  double y;
  Place across;  ///< The step to the cell on its other side.
};

struct CellShape {
  std::span<const CellSide> sides;  ///< In turn around a convex outline.
  std::string_view before;          ///< What a terminal writes around the cell's label, to show its shape.
  std::string_view after;
};

struct TilingDefinition {
  Tiling tiling;
  std::string_view name;
  std::string_view cells;  ///< What they are called.
  /// Rows take these in turn; and so do the cells within a row, if it `alternates_in_row`.
  std::array<CellShape, 2> shapes;
  bool alternates_in_row = false;
  double rise = 1;  ///< The distance between rows over that between columns.
  /// 1 if the board's edge runs through the middle of the first and last rows, and cuts their cells in half.
  int cut_rows = 0;
  double overhang_x = 0;  ///< How far cells reach past the last column and row.
  double overhang_y = 0;

  int shape_index(Place place) const { return (place.row + (alternates_in_row ? place.col : 0)) & 1; }
  const CellShape& shape_at(Place place) const { return shapes[shape_index(place)]; }
  bool is_cut(Place place, int rows) const {
    return cut_rows > 0 && (place.row == 0 || place.row == rows - 1);
  }
};

namespace outlines {

inline constexpr std::array<CellSide, 4> kSquare = {
    {{0, 0, {-1, 0}}, {1, 0, {0, 1}}, {1, 1, {1, 0}}, {0, 1, {0, -1}}}};
inline constexpr std::array<CellSide, 3> kPointingRight = {
    {{0, -1, {-1, 0}}, {1, 0, {1, 0}}, {0, 1, {0, -1}}}};
inline constexpr std::array<CellSide, 3> kPointingLeft = {{{1, -1, {-1, 0}}, {0, 0, {1, 0}}, {1, 1, {0, 1}}}};

constexpr std::array<CellSide, 6> hexagon(int parity) {
  const double left = parity / 2.0;
  return {{{left + 0.5, 0, {-1, parity}},
           {left + 1, 1.0 / 3, {0, 1}},
           {left + 1, 1, {1, parity}},
           {left + 0.5, 4.0 / 3, {1, parity - 1}},
           {left, 1, {0, -1}},
           {left, 1.0 / 3, {-1, parity - 1}}}};
}
inline constexpr std::array kEvenHexagon = hexagon(0);
inline constexpr std::array kOddHexagon = hexagon(1);

}  // namespace outlines

inline constexpr std::array kTilings = {
    TilingDefinition{Tiling::square, "square", "squares", {{{outlines::kSquare}, {outlines::kSquare}}}},
    TilingDefinition{.tiling = Tiling::triangle,
                     .name = "triangle",
                     .cells = "triangles",
                     .shapes = {{{outlines::kPointingRight, "", ">"}, {outlines::kPointingLeft, "<", ""}}},
                     .alternates_in_row = true,
                     .rise = std::numbers::inv_sqrt3,
                     .cut_rows = 1},
    TilingDefinition{.tiling = Tiling::hex,
                     .name = "hex",
                     .cells = "hexagons",
                     .shapes = {{{outlines::kEvenHexagon}, {outlines::kOddHexagon}}},
                     .rise = std::numbers::sqrt3 / 2,
                     .overhang_x = 0.5,
                     .overhang_y = 1.0 / 3},
};

/// A graph has no row of its own: where its vertices are shown, they are a line of squares.
constexpr const TilingDefinition& definition_of(Tiling tiling) {
  for (const TilingDefinition& definition : kTilings) {
    if (definition.tiling == tiling) return definition;
  }
  return kTilings.front();
}

}  // namespace minpaint
