#include "formats/json/writer.hpp"

#include <algorithm>
#include <functional>

#include "formats/names.hpp"

namespace minpaint::formats {
namespace {

std::vector<std::string> each_color_json(const std::vector<Color>& colors) {
  std::vector<std::string> json;
  json.reserve(colors.size());
  for (const Color& color : colors) json.push_back(color_json(color));
  return json;
}

std::string row_json(const Cells& cells, std::size_t row, std::size_t cols,
                     const std::vector<std::string>& names) {
  return json_list_to(cols, [&](std::size_t col) {
    const ColorId id = cells[row * cols + col];
    return id == kHole ? std::string_view("null") : names[id];
  });
}

std::string grid_json(const Cells& cells, std::size_t rows, const std::vector<std::string>& names) {
  return json_list_to(rows,
                      [&](std::size_t row) { return row_json(cells, row, cells.size() / rows, names); });
}

std::string place_json(Place place, bool is_vertex, const std::string& name) {
  if (!name.empty()) return name;
  return is_vertex ? std::to_string(place.col)
                   : json_pair(std::to_string(place.row), std::to_string(place.col));
}

std::string click_json(const GivenMove& click) {
  const auto& [place, is_vertex, color, name] = click;
  if (!place) return color_json(color);
  JsonObject move;
  is_vertex ? move.raw("vertex", place_json(*place, true, name))
            : move.integer("row", place->row).integer("col", place->col);
  return move.raw("color", color_json(color)).close();
}

std::string name_at(const Board& board, Place place) {
  return board.vertex_names().empty() ? "" : board.vertex_names().at(place.col);
}

std::string origin_json(const OriginChoice& origin) {
  using Kind = OriginChoice::Kind;
  if (origin.kind == Kind::cell || origin.kind == Kind::vertex)
    return place_json(origin.place, origin.kind == Kind::vertex, origin.name);
  return json_string(
      std::ranges::find(kOriginNames, origin.kind, [](const auto& named) { return named.second; })->first);
}

void add_flood_settings(JsonObject& object, const Settings& settings) {
  if (settings.target) object.raw("target", color_json(*settings.target));
  if (settings.only_target) object.boolean("only_target", true);
  if (settings.origin) object.raw("origin", origin_json(*settings.origin));
  if (settings.max_moves) object.integer("max_moves", *settings.max_moves);
  if (settings.moves) object.raw("moves", json_list(*settings.moves, click_json));
}

void add_stencil_settings(JsonObject& object, const Settings& settings) {
  if (settings.shape) object.string("shape", name_of(*settings.shape));
  if (settings.mask) {
    const std::vector<Color> zones(settings.mask->names().begin(), settings.mask->names().end());
    object.raw("mask", grid_json(settings.mask->zones(), settings.mask->rows(), each_color_json(zones)));
  }
  if (settings.palette) object.raw("palette", json_list(*settings.palette, color_json));
  if (settings.differ) object.string("differ", name_of(*settings.differ));
}

std::string record_json(const Record& record, bool with_board) {
  JsonObject object;
  const Board& board = record.board;
  if (record.identity.name) object.string("name", *record.identity.name);
  if (with_board) add_cells(object, board);
  const auto edge_json = [](Edge edge) { return place_json({edge.first, edge.second}, false, ""); };
  if (with_board && board.tiling() == Tiling::graph) object.raw("edges", json_list(board.edges(), edge_json));
  if (with_board && !board.vertex_names().empty())
    object.raw("vertex_names", json_list(board.vertex_names(), std::identity()));
  if (board.tiling() != Tiling{} && board.tiling() != Tiling::graph)
    object.string("tiling", name_of(board.tiling()));
  if (record.settings.game) object.string("game", *record.settings.game);
  add_flood_settings(object, record.settings);
  add_stencil_settings(object, record.settings);
  if (record.settings.k) object.integer("k", *record.settings.k);
  if (record.move_limit) object.integer("limit", record.move_limit->limit);
  if (record.move_limit && record.move_limit->played > 0) object.integer("played", record.move_limit->played);
  if (!record.identity.meta.empty()) object.raw("meta", record.identity.meta);
  return object.close();
}

}  // namespace

std::string color_json(const Color& color) {
  return color.is_number ? color.name : json_string(color.name);
}

void add_cells(JsonObject& object, const Board& board) {
  board.tiling() == Tiling::graph
      ? object.raw("colors", row_json(board.cells(), 0, board.cols(), each_color_json(board.palette())))
      : object.raw("grid", cells_json(board));
}

std::string cells_json(const Board& board) {
  return grid_json(board.cells(), board.rows(), each_color_json(board.palette()));
}

std::string place_json(const Record& record, Place place) {
  return place_json(place, record.board.tiling() == Tiling::graph, name_at(record.board, place));
}

std::string move_json(const Record& record, const Move& move) {
  return click_json(
      {move.place, record.board.tiling() == Tiling::graph, move.color, name_at(record.board, move.place)});
}

std::string moves_json(const Record& record, const std::vector<Move>& moves) {
  return json_list(moves, [&](const Move& move) { return move_json(record, move); });
}

std::string screen_colors_json(const Record& record) {
  JsonObject object;
  for (const Color& color : record.board.palette()) {
    const auto found = record.clues.screen_colors.find(color.name);
    if (found != record.clues.screen_colors.end())
      object.raw_under_any_key(color.name, json_string(to_hex(found->second)));
  }
  return object.close();
}

std::string record_json(const Record& record) {
  return record_json(record, true);
}

std::string settings_json(const Record& record) {
  return record_json(record, false);
}

}  // namespace minpaint::formats
