#pragma once

#include <map>
#include <string>

#include "line.hpp"

namespace minpaint::check {

/// Regions and colors are numbered in the order of their first cells.
struct Island {
  Graph regions{{}, {}};
  std::map<int, int> own_color;  ///< By the board's color.
  int origin = kNone;            ///< The region of a fixed origin, if it is here.
};

/// A board with its rule.
class Board {
 public:
  explicit Board(const Json& record);

  /// Rejects moves that break the rule, or that do not solve the board.
  void require_solution(const Json& moves);
  /// Makes this the position after `moves`.
  void play(const Json& moves) { cells_.color = colors_after(moves); }
  /// Rejects a board or a rule that is not that of `record`.
  void require_same(const Board& record) const;
  /// In the order of their first cells.
  std::vector<Island> islands() const;

  bool is_graph() const { return tiling.empty(); }
  bool has_fixed_origin() const { return origin_ != kNone; }

  std::string tiling;
  int rows = 0;  ///< A graph has one.
  int cols = 0;
  int target = kNone;
  bool only_target = false;
  bool one_origin = false;

 private:
  void add_row(const Json& names, std::vector<int>& colors);
  Edges edges_of_grid() const;
  Edges edges_in(const Json& pairs) const;
  int color_named(const Json& name);
  int cell_at(const Json& row, const Json& col) const;
  int cell_of(const Json& move) const;
  std::vector<int> colors_after(const Json& moves);

  Graph cells_{{}, {}};
  std::map<std::string, int> colors_;
  int origin_ = kNone;
};

}  // namespace minpaint::check
