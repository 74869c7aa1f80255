#include "rating/position.hpp"

#include <utility>
#include <vector>

#include "board/palette_builder.hpp"

namespace minpaint::rating {
namespace {

using search::kNone;

Board graph_of_regions(const Board& level, const RegionGraph& graph, const std::optional<Color>& target) {
  PaletteBuilder palette;
  Cells cells;
  std::vector<Edge> edges;
  for (int region = 0; region < graph.size(); ++region) {
    cells.push_back(palette.id_of(level.palette()[graph.color[region]]));
    for (const int other : graph.neighbors(region)) {
      if (other > region) edges.emplace_back(region, other);
    }
  }
  if (target) palette.id_of(*target);
  return Board::from_graph(std::vector<Color>(graph.size(), 0), std::move(edges))
      .repainted(std::move(palette).take(), std::move(cells));
}

FloodOptions rule_on_regions(const Board& level, const Regions& regions, const FloodOptions& rule) {
  const auto* origin = std::get_if<Place>(&rule.origin);
  return {rule.target, origin == nullptr ? rule.origin : Place{0, regions.of_cell[level.index_of(*origin)]}};
}

}  // namespace

Position::Position(const Board& level, const Regions& regions, const FloodOptions& rule, Watch watch)
    : Position(graph_of_regions(level, regions.graph, rule.target), rule_on_regions(level, regions, rule),
               std::move(watch)) {}

Position::Position(Board board, FloodOptions rule, Watch watch)
    : board_(std::move(board)), rule_(std::move(rule)), regions_(find_regions(board_, std::move(watch))) {}

int Position::origin() const {
  const auto* place = std::get_if<Place>(&rule_.origin);
  return place == nullptr ? kNone : region_at(place->col);
}

int Position::target() const {
  const std::optional<ColorId> color = rule_.target ? board_.find_color(*rule_.target) : std::nullopt;
  return color ? static_cast<int>(*color) : kNone;
}

std::int64_t Position::count_moves() const {
  return std::int64_t{origin() == kNone ? graph().size() : 1} * (graph().colors - 1);
}

RegionMoves Position::moves() const {
  RegionMoves all;
  all.reserve(count_moves());
  for (int region = 0; region < graph().size(); ++region) {
    if (origin() == kNone || origin() == region) add_moves_on(region, all);
  }
  return all;
}

void Position::add_moves_on(int region, RegionMoves& moves) const {
  for (int color = 0; color < graph().colors; ++color) {
    if (color != graph().color[region]) moves.push_back({region, color});
  }
}

Board Position::board_after(RegionMove move) const {
  Cells cells;
  cells.reserve(board_.cols());
  for (int vertex = 0; vertex < board_.cols(); ++vertex) cells.push_back(color_after(vertex, move));
  return board_.repainted(board_.palette(), std::move(cells));
}

FloodOptions Position::rule_after(RegionMove move) const {
  if (!std::holds_alternative<BestOrigin>(rule_.origin)) return rule_;
  return {rule_.target, Place{0, graph().cell[move.region]}};
}

Position Position::after(RegionMove move, Watch watch) const {
  return {board_after(move), rule_after(move), std::move(watch)};
}

std::u32string Position::key_after(RegionMove move) const {
  std::u32string key(board_.cols(), 0);
  for (int vertex = 0; vertex < board_.cols(); ++vertex) key[vertex] = color_after(vertex, move);
  const FloodOptions rule = rule_after(move);
  if (const auto* place = std::get_if<Place>(&rule.origin)) key.push_back(place->col);
  return key;
}

}  // namespace minpaint::rating
