#include "board.hpp"

#include <algorithm>
#include <set>

#include "patches.hpp"

namespace minpaint::check {
namespace {

constexpr std::size_t kMostCells = 1 << 24;

bool is_dot(const Json& name) {
  return name.is_string() && name.get_ref<const std::string&>() == ".";
}

std::set<int> members_of(std::span<const int> numbers) {
  return {numbers.begin(), numbers.end()};
}

}  // namespace

Board::Board(const Json& record) {
  const bool is_grid = record.contains("grid");
  // Another key might change what the board means to its reader.
  std::set<std::string> known{"name", "meta", "target", "only_target", "origin"};
  known.insert({is_grid ? "grid" : "colors", is_grid ? "tiling" : "edges"});
  for (const auto& item : record.items()) require(known.contains(item.key()), "the board has an unknown key");
  std::vector<int> colors;
  if (is_grid) {
    tiling = record.value("tiling", "square");
    require(tiling == "square" || tiling == "triangle" || tiling == "hex", "the tiling is unknown");
    for (const Json& row : list(record.at("grid"))) add_row(row, colors);
  } else {
    add_row(record.at("colors"), colors);
  }
  cells_ = Graph(std::move(colors), is_grid ? edges_of_grid() : edges_in(record.at("edges")));
  require(!colors_.empty(), "the board has no cells");
  if (record.contains("target")) target = color_named(record.at("target"));
  only_target = record.value("only_target", false);
  one_origin = record.contains("origin") && record.at("origin") != "any";
  if (!one_origin || record.at("origin") == "best") return;
  const Json& origin = record.at("origin");
  require(!is_grid || list(origin).size() == 2, "the origin is not a row and a column");
  origin_ = is_grid ? cell_at(origin[0], origin[1]) : cell_at(0, origin);
}

void Board::add_row(const Json& names, std::vector<int>& colors) {
  require(colors.size() + list(names).size() <= kMostCells, "the board has more than 16,777,216 cells");
  if (rows++ == 0) cols = static_cast<int>(names.size());
  require(cols > 0 && std::ssize(names) == cols, "the rows are empty, or differ in length");
  for (const Json& name : list(names))
    colors.push_back(name.is_null() || is_dot(name) ? kNone : color_named(name));
}

Edges Board::edges_of_grid() const {
  const bool is_triangle = tiling == "triangle";
  const bool is_hex = tiling == "hex";
  Edges edges;
  for (int cell = 0; cell < rows * cols; ++cell) {
    const int row = cell / cols;
    const int col = cell % cols;
    if (row > 0) edges.push_back({cell, cell - cols});
    if (col > 0 && (!is_triangle || (row + col) % 2 == 0)) edges.push_back({cell, cell - 1});
    const int shift = row % 2 == 0 ? -1 : 1;
    if (is_hex && row > 0 && col + shift >= 0 && col + shift < cols)
      edges.push_back({cell, cell - cols + shift});
  }
  return edges;
}

Edges Board::edges_in(const Json& pairs) const {
  const auto vertex = [&](const Json& end) { return integer(end, 0, cols - 1, "an edge leaves the graph"); };
  Edges edges;
  for (const Json& pair : list(pairs)) {
    require(list(pair).size() == 2, "an edge does not have two ends");
    edges.push_back({vertex(pair[0]), vertex(pair[1])});
  }
  return edges;
}

int Board::color_named(const Json& name) {
  require(name.is_number_integer() || (name.is_string() && !is_dot(name)), "a color is no name or integer");
  return colors_.try_emplace(name_of(name), colors_.size()).first->second;
}

int Board::cell_at(const Json& row, const Json& col) const {
  const char* const outside = "a move or the origin is not on a cell";
  const int cell = integer(row, 0, rows - 1, outside) * cols + integer(col, 0, cols - 1, outside);
  require(cells_.color[cell] != kNone, outside);
  return cell;
}

int Board::cell_of(const Json& move) const {
  return is_graph() ? cell_at(0, move.at("vertex")) : cell_at(move.at("row"), move.at("col"));
}

std::vector<int> Board::colors_after(const Json& moves) {
  Patches patches(cells_);
  for (const Json& move : list(moves)) patches.paint(cell_of(move), color_named(move.at("color")));
  return patches.colors();
}

void Board::require_solution(const Json& moves) {
  for (const Json& move : list(moves)) {
    require(!one_origin || cell_of(move) == (origin_ == kNone ? cell_of(moves[0]) : origin_),
            "a move is not on the origin");
    require(!only_target || color_named(move.at("color")) == target, "a move does not paint the target");
  }
  std::set<int> left = members_of(colors_after(moves));
  left.erase(kNone);
  require(left.size() == 1, "the moves do not make the board one color");
  require(target == kNone || left.contains(target), "the moves do not end in the target");
}

void Board::require_same(const Board& record) const {
  require(tiling == record.tiling && rows == record.rows && cols == record.cols,
          "the size or the tiling is not the record's");
  std::map<int, int> in_record{{kNone, kNone}};
  for (const auto& [name, color] : colors_) {
    if (record.colors_.contains(name)) in_record[color] = record.colors_.at(name);
  }
  const auto is_same = [&](int own, int other) { return in_record.contains(own) && in_record[own] == other; };
  require(std::ranges::equal(cells_.color, record.cells_.color, is_same), "the cells are not the record's");
  for (int vertex = 0; is_graph() && vertex < cols; ++vertex) {
    require(members_of(cells_.neighbors[vertex]) == members_of(record.cells_.neighbors[vertex]),
            "the edges are not the record's");
  }
  require(one_origin == record.one_origin && origin_ == record.origin_ && only_target == record.only_target,
          "the rule is not the record's");
  require(is_same(target, record.target), "the target is not the record's");
}

std::vector<Island> Board::islands() const {
  const std::vector<int> of_island = first_cells(cells_, false);
  const std::vector<int> of_region = first_cells(cells_, true);
  std::vector<Island> islands;
  std::vector<Edges> edges;
  std::vector<int> island_number(cells_.size());
  std::vector<int> region(cells_.size());
  for (int cell = 0; cell < cells_.size(); ++cell) {
    if (cells_.color[cell] == kNone) continue;
    if (of_island[cell] == cell) {
      island_number[cell] = static_cast<int>(islands.size());
      islands.emplace_back();
      edges.emplace_back();
    }
    const int i = island_number[of_island[cell]];
    auto& [regions, own_color, origin] = islands[i];
    region[cell] = of_region[cell] == cell ? regions.size() : region[of_region[cell]];
    if (of_region[cell] == cell)
      regions.color.push_back(own_color.try_emplace(cells_.color[cell], own_color.size()).first->second);
    for (const int beside : cells_.neighbors[cell]) {
      if (beside < cell) edges[i].push_back({region[cell], region[beside]});
    }
    if (cell == origin_) origin = region[cell];
  }
  for (std::size_t i = 0; i < islands.size(); ++i)
    islands[i].regions = Graph(std::move(islands[i].regions.color), std::move(edges[i]));
  return islands;
}

}  // namespace minpaint::check
