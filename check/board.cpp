#include "board.hpp"

#include <set>

namespace minpaint::check {
namespace {

constexpr std::size_t kMostCells = 1 << 24;

// For each cell, the first of those that paths join it to; with `one_color`, paths of one color.
std::vector<int> first_cells(const Graph& cells, bool one_color) {
  std::vector<int> first(cells.size(), kNone);
  for (int start = 0; start < cells.size(); ++start) {
    if (first[start] != kNone) continue;
    first[start] = start;
    cells.walk(start, [&](int from, int to) {
      if (first[to] != kNone || (one_color && cells.color[to] != cells.color[from])) return false;
      first[to] = start;
      return true;
    });
  }
  return first;
}

}  // namespace

int integer(const Json& value, int least, int most, const char* reason) {
  require(value.is_number_integer() && value.get<double>() >= least && value.get<double>() <= most, reason);
  return value.get<int>();
}

const Json::array_t& list(const Json& value) {
  require(value.is_array(), "a list is expected where there is something else");
  return value.get_ref<const Json::array_t&>();
}

Board::Board(const Json& record) : is_graph_(!record.contains("grid")) {
  // Another key might change what the board means to its reader.
  std::set<std::string> known{"name", "meta", "target", "only_target", "origin"};
  known.insert({is_graph_ ? "colors" : "grid", is_graph_ ? "edges" : "tiling"});
  for (const auto& item : record.items()) require(known.contains(item.key()), "the board has an unknown key");
  is_graph_ ? read_graph(record.at("colors"), record.at("edges"))
            : read_grid(record.at("grid"), record.value("tiling", "square"));
  require(!colors_.empty(), "the board has no cells");
  if (record.contains("target")) target = color_named(record.at("target"));
  only_target = record.value("only_target", false);
  one_origin = record.contains("origin") && record.at("origin") != "any";
  if (!one_origin || record.at("origin") == "best") return;
  const Json& origin = record.at("origin");
  require(is_graph_ || list(origin).size() == 2, "the origin is not a row and a column");
  origin_ = is_graph_ ? cell_at(0, origin) : cell_at(origin[0], origin[1]);
}

void Board::read_grid(const Json& grid, const std::string& tiling) {
  require(tiling == "square" || tiling == "triangle" || tiling == "hex", "the tiling is unknown");
  for (const Json& row : list(grid)) add_cells(row);
  for (int cell = 0; cell < cells_.size(); ++cell) {
    const int row = cell / cols_;
    const int col = cell % cols_;
    if (row > 0) cells_.connect(cell, cell - cols_);
    if (col > 0 && (tiling != "triangle" || (row + col) % 2 == 0)) cells_.connect(cell, cell - 1);
    const int shift = row % 2 == 0 ? -1 : 1;
    if (tiling == "hex" && row > 0 && col + shift >= 0 && col + shift < cols_)
      cells_.connect(cell, cell - cols_ + shift);
  }
}

void Board::read_graph(const Json& colors, const Json& edges) {
  add_cells(colors);
  const auto vertex = [&](const Json& end) { return integer(end, 0, cols_ - 1, "an edge leaves the graph"); };
  for (const Json& edge : list(edges)) {
    require(list(edge).size() == 2, "an edge does not have two ends");
    cells_.connect(vertex(edge[0]), vertex(edge[1]));
  }
}

void Board::add_cells(const Json& colors) {
  require(cells_.size() + list(colors).size() <= kMostCells, "the board has more than 16,777,216 cells");
  if (cells_.size() == 0) cols_ = static_cast<int>(colors.size());
  require(cols_ > 0 && std::ssize(colors) == cols_, "the rows are empty, or differ in length");
  for (const Json& name : colors)
    cells_.color.push_back(name.is_null() || name == "." ? kNone : color_named(name));
  cells_.neighbors.resize(cells_.size());
}

int Board::color_named(const Json& name) {
  require(name.is_number_integer() || (name.is_string() && name != "."), "a color is no name or integer");
  return colors_.emplace(name.is_string() ? name.get<std::string>() : name.dump(), colors_.size())
      .first->second;
}

int Board::cell_at(const Json& row, const Json& col) const {
  const char* const outside = "a move or the origin is not on a cell";
  const int cell =
      integer(row, 0, cells_.size() / cols_ - 1, outside) * cols_ + integer(col, 0, cols_ - 1, outside);
  require(cells_.color[cell] != kNone, outside);
  return cell;
}

void Board::replay(const Json& moves) {
  std::vector<int> now = cells_.color;
  int origin = origin_;
  for (const Json& move : list(moves)) {
    const int cell = is_graph_ ? cell_at(0, move.at("vertex")) : cell_at(move.at("row"), move.at("col"));
    const int color = color_named(move.at("color"));
    if (origin == kNone) origin = cell;
    require(!one_origin || cell == origin, "a move is not on the origin");
    require(!only_target || color == target, "a move does not paint the target");
    const int old = now[cell];
    now[cell] = color;
    cells_.walk(cell, [&](int /*from*/, int to) {
      if (now[to] != old || old == color) return false;
      now[to] = color;
      return true;
    });
  }
  std::set<int> left(now.begin(), now.end());
  left.erase(kNone);
  require(left.size() == 1, "the moves do not make the board one color");
  require(target == kNone || left.contains(target), "the moves do not end in the target");
}

std::vector<Island> Board::islands() const {
  const std::vector<int> of_island = first_cells(cells_, false);
  const std::vector<int> of_region = first_cells(cells_, true);
  std::vector<Island> islands;
  std::vector<int> island_number(cells_.size());
  std::vector<int> region(cells_.size());
  for (int cell = 0; cell < cells_.size(); ++cell) {
    if (cells_.color[cell] == kNone) continue;
    if (of_island[cell] == cell) {
      island_number[cell] = static_cast<int>(islands.size());
      islands.emplace_back();
    }
    auto& [regions, own_color, origin] = islands[island_number[of_island[cell]]];
    region[cell] = of_region[cell] == cell ? regions.size() : region[of_region[cell]];
    if (of_region[cell] == cell) {
      regions.color.push_back(own_color.emplace(cells_.color[cell], own_color.size()).first->second);
      regions.neighbors.emplace_back();
    }
    for (const int beside : cells_.neighbors[cell]) {
      if (beside < cell) regions.connect(region[cell], region[beside]);
    }
    if (cell == origin_) origin = region[cell];
  }
  return islands;
}

}  // namespace minpaint::check
