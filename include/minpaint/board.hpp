#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "minpaint/cells.hpp"
#include "minpaint/color.hpp"
#include "minpaint/error.hpp"

namespace minpaint {

/// Which cells touch.
enum class Tiling : std::uint8_t {
  square,    ///< The four beside a cell.
  triangle,  ///< Above and below; and to the left if row + col is even, else to the right.
  graph,     ///< Those joined by an edge. The vertices form one row, so a vertex is a column.
  hex,       ///< Odd rows lie half a cell to the right: the two beside a cell, two above and two below.
};

/// Where a cell is, counted from 0. Vertex `v` of a graph is `{0, v}`.
struct Place {
  int row = 0;
  int col = 0;

  friend bool operator==(const Place&, const Place&) = default;
};

/// A click on the region that holds `place`, or an edit of that one cell.
struct Move {
  Place place;
  Color color;

  friend bool operator==(const Move&, const Move&) = default;
};

using Edge = std::pair<int, int>;

/// Colored cells and the way they touch. A board is immutable and has at least one cell.
/// Every way to make one throws `InputError` if the input is empty, ragged or inconsistent.
class Board {
 public:
  /// A grid from `rows * cols` positions in `palette`, whose colors are distinct.
  Board(int rows, int cols, std::vector<Color> palette, Cells cells, Tiling tiling = Tiling::square);

  /// A grid from rows of colors, in which "." is a hole.
  static Board from_grid(const std::vector<std::vector<Color>>& grid, Tiling tiling = Tiling::square);
  /// A grid from rows of ASCII characters, one a cell, in which '.' is a hole.
  static Board from_rows(const std::vector<std::string>& rows, Tiling tiling = Tiling::square);
  /// A graph whose vertex `v` has `colors[v]`. Loops and repeated edges are harmless.
  static Board from_graph(const std::vector<Color>& colors, std::vector<Edge> edges);
  /// The same, where messages call vertex `v` by `names[v]`.
  static Board from_named_graph(const std::vector<Color>& colors, std::vector<Edge> edges,
                                std::vector<std::string> names);

  /// The same shape and edges in other colors.
  Board repainted(std::vector<Color> palette, Cells cells) const;

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  Tiling tiling() const { return tiling_; }
  /// May hold colors that no cell has.
  const std::vector<Color>& palette() const { return palette_; }
  const Cells& cells() const { return cells_; }
  /// Empty unless the board is a graph.
  const std::vector<Edge>& edges() const { return edges_; }
  /// Empty unless the board is a graph whose vertices have names.
  const std::vector<std::string>& vertex_names() const { return vertex_names_; }

  /// Whether `place` lies within the rows and columns; it may still be a hole.
  bool contains(Place place) const {
    return place.row >= 0 && place.row < rows_ && place.col >= 0 && place.col < cols_;
  }
  std::size_t index_of(Place place) const { return static_cast<std::size_t>(place.row) * cols_ + place.col; }
  Place place_of(std::size_t index) const {
    return {static_cast<int>(index / cols_), static_cast<int>(index % cols_)};
  }
  /// The color at a place that the board contains, or `kHole`.
  ColorId at(Place place) const { return cells_[index_of(place)]; }
  std::optional<ColorId> find_color(const Color& color) const;
  /// The cells that a click at `place` paints, in row order. Throws `InputError` unless it is a cell.
  std::vector<Place> region_at(Place place) const;

 private:
  int rows_;
  int cols_;
  Tiling tiling_;
  std::vector<Color> palette_;
  Cells cells_;
  std::vector<Edge> edges_;
  std::vector<std::string> vertex_names_;
};

}  // namespace minpaint
