#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "graph.hpp"

namespace minpaint::check {

using Json = nlohmann::json;

/// Rejects all but a whole number from `least` to `most`.
int integer(const Json& value, int least, int most, const char* reason);
/// Rejects all but a list.
const Json::array_t& list(const Json& value);

/// Regions and colors are numbered in the order of their first cells.
struct Island {
  Graph regions;
  std::map<int, int> own_color;  ///< By the board's color.
  int origin = kNone;            ///< The region of a fixed origin, if it is here.
};

/// A board with its rule.
class Board {
 public:
  explicit Board(const Json& record);

  /// Rejects moves that break the rule, or that do not solve the board.
  void replay(const Json& moves);
  /// In the order of their first cells.
  std::vector<Island> islands() const;

  int target = kNone;
  bool only_target = false;
  bool one_origin = false;

 private:
  void read_grid(const Json& grid, const std::string& tiling);
  void read_graph(const Json& colors, const Json& edges);
  void add_cells(const Json& colors);
  int color_named(const Json& name);
  int cell_at(const Json& row, const Json& col) const;

  Graph cells_;
  std::map<std::string, int> colors_;
  int cols_ = 0;
  bool is_graph_ = false;
  int origin_ = kNone;
};

}  // namespace minpaint::check
