#pragma once

#include <cstdint>
#include <string>

#include "board/region_graph.hpp"
#include "flood/problem.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::rating {

using search::RegionMove;
using search::RegionMoves;

/// A level after some moves. Its board is a graph with a vertex for each region of the level, so its size
/// does not depend on the cells. Its palette is the colors that moves may paint, whatever is left of them.
class Position {
 public:
  /// The start. The origin must be a cell, and `only_target` is not applied.
  Position(const Board& level, const Regions& regions, const FloodOptions& rule, Watch watch = {});

  const Board& board() const { return board_; }
  /// After the first move under `BestOrigin`, it has a fixed origin.
  const FloodOptions& rule() const { return rule_; }
  /// A region's `cell` is a vertex of the board.
  const RegionGraph& graph() const { return regions_.graph; }
  int region_at(int vertex) const { return regions_.of_cell[vertex]; }
  /// The only region that may be clicked, or `kNone`.
  int origin() const;
  /// A color, or `kNone`.
  int target() const;

  std::int64_t count_moves() const;
  RegionMoves moves() const;
  /// Adds a move for each other color.
  void add_moves_on(int region, RegionMoves& moves) const;

  /// The cheaper halves of `after`.
  Board board_after(RegionMove move) const;
  FloodOptions rule_after(RegionMove move) const;
  Position after(RegionMove move, Watch watch = {}) const;
  /// Moves with equal keys, from any positions of one level, lead to the same position.
  std::u32string key_after(RegionMove move) const;

 private:
  Position(Board board, FloodOptions rule, Watch watch);

  ColorId color_after(int vertex, RegionMove move) const {
    return region_at(vertex) == move.region ? move.color : graph().color[region_at(vertex)];
  }

  Board board_;
  FloodOptions rule_;
  Regions regions_;
};

}  // namespace minpaint::rating
