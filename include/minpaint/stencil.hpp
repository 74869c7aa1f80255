#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "minpaint/board.hpp"
#include "minpaint/limits.hpp"

namespace minpaint {

/// A way to divide a grid into zones, which are numbered as listed.
enum class Shape : std::uint8_t {
  y,        ///< On an odd square grid: the letter Y; the rest.
  x,        ///< On a square grid: both diagonals; the rest.
  checker,  ///< Cells whose row + col is even; the rest.
  rows,     ///< Each row.
  columns,  ///< Each column.
};

/// Zones of any shape: a grid with one zone for each distinct value. Here "." is a zone like any other.
/// Zones are numbered in the order of their first cells. An empty or ragged mask throws `InputError`.
class Mask {
 public:
  /// One zone for each color that `board` has, and one for its holes.
  static Mask from_board(const Board& board);
  static Mask from_grid(const std::vector<std::vector<Color>>& grid);
  /// From rows of ASCII characters, one a cell.
  static Mask from_rows(const std::vector<std::string>& rows);

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  /// The value that marks each zone.
  const std::vector<std::string>& names() const { return names_; }
  /// The zone of each place, in row order.
  const Cells& zones() const { return zones_; }

 private:
  Mask(int rows, int cols) : rows_(rows), cols_(cols) {}

  int rows_;
  int cols_;
  std::vector<std::string> names_;
  Cells zones_;
};

/// Which zones must end in different colors.
enum class Differ : std::uint8_t {
  all,
  touching,  ///< Those with cells that touch under the board's tiling.
};

struct StencilOptions {
  Shape shape = Shape::y;
  /// Takes the place of `shape`. It must have the board's size.
  std::optional<Mask> mask = std::nullopt;
  /// The colors to end in. Without it: the board's, then unused ones of the same kind.
  std::optional<std::vector<Color>> palette = std::nullopt;
  Differ differ = Differ::all;
  /// Leave `edits` empty, and so take neither time nor memory for them.
  bool count_only = false;
};

/// How one zone ends.
struct ZoneResult {
  std::string name;  ///< "the Y", "the rest", "row 3", "zone A"...
  int cells = 0;
  Color color;
  int count = 0;  ///< Of the cells that must change.
};

/// What it costs to end the first of two zones in one color and the second in another.
struct PairCost {
  Color first;
  Color second;
  int count = 0;
};

/// What stands behind a stencil's lower bound, or shows that it is infeasible.
enum class StencilProof : std::uint8_t {
  majority,    ///< Every zone keeps its commonest color.
  assignment,  ///< No other way to give the zones distinct colors keeps more cells.
  tree,        ///< A dynamic program over zones that touch as paths or trees.
  search,      ///< A search ruled out every cheaper coloring of the zones, or every coloring.
  colors,      ///< Infeasible: more zones must differ from each other than there are colors.
};

struct StencilResult {
  Status status = Status::unknown;
  /// How many cells change; 0 if the status is `infeasible` or `unknown`.
  int count = 0;
  int lower_bound = 0;
  StencilProof proof = StencilProof::majority;
  /// In row order, and checked by applying them. Empty under `count_only`.
  std::vector<Move> edits;
  /// The zones that have cells, in order. Empty unless there is a solution.
  std::vector<ZoneResult> zones;
  /// Every allowed pair, if there are two zones and at most four colors to choose from.
  std::vector<PairCost> pair_costs;
  std::optional<Stop> stopped;
  std::uint64_t states = 0;  ///< How many the search visited.
  double seconds = 0;
};

/// The fewest edits of single cells that leave each zone in one color, and the zones different.
/// Holes stay as they are. `limits` bind the choice of colors, not the passes over the cells.
/// Throws `InputError` for a graph, a shape or mask that does not fit the board, a palette that is empty
/// or holds a hole, or a negative time limit.
StencilResult stencil(const Board& board, const StencilOptions& options = {}, const Limits& limits = {});

/// LeetCode 3071: the proved fewest edits that write the letter Y on `grid`, whose values may be any ints.
/// Throws `InputError` unless the grid is square with an odd side.
int minimum_operations_to_write_y(const std::vector<std::vector<int>>& grid);

}  // namespace minpaint
