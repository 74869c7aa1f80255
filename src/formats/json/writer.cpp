#include "formats/json/writer.hpp"

#include "formats/names.hpp"
#include "text/escape.hpp"
#include "text/json.hpp"

namespace minpaint::formats {
namespace {

std::string color_json(const Color& color) {
  return color.is_number ? color.name : json_string(color.name);
}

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

std::string place_json(Place place, bool is_vertex) {
  return is_vertex ? std::to_string(place.col)
                   : json_pair(std::to_string(place.row), std::to_string(place.col));
}

std::string move_json(Place place, bool is_vertex, const Color& color) {
  JsonObject move;
  is_vertex ? move.integer("vertex", place.col) : move.integer("row", place.row).integer("col", place.col);
  return move.raw("color", color_json(color)).close();
}

std::string moves_json(const std::vector<Move>& moves, bool on_graph) {
  return json_list_to(moves.size(),
                      [&](std::size_t i) { return move_json(moves[i].place, on_graph, moves[i].color); });
}

std::string origin_json(const OriginChoice& origin) {
  using Kind = OriginChoice::Kind;
  if (origin.kind == Kind::any) return "\"any\"";
  if (origin.kind == Kind::best) return "\"best\"";
  if (origin.kind == Kind::center) return "\"center\"";
  return place_json(origin.place, origin.kind == Kind::vertex);
}

void add_cells(JsonObject& object, const Board& board) {
  const std::vector<std::string> names = each_color_json(board.palette());
  if (board.tiling() == Tiling::graph) {
    object.raw("colors", row_json(board.cells(), 0, board.cols(), names));
  } else {
    object.raw("grid", grid_json(board.cells(), board.rows(), names));
  }
}

void add_flood_settings(JsonObject& object, const Settings& settings) {
  if (settings.target) object.raw("target", color_json(*settings.target));
  if (settings.origin) object.raw("origin", origin_json(*settings.origin));
  if (settings.max_moves) object.integer("max_moves", *settings.max_moves);
  if (settings.moves) {
    const std::vector<GivenMove>& clicks = *settings.moves;
    object.raw("moves", json_list_to(clicks.size(), [&](std::size_t i) {
                 const auto& [place, names_vertex, color] = clicks[i];
                 return place ? move_json(*place, names_vertex, color) : color_json(color);
               }));
  }
}

void add_stencil_settings(JsonObject& object, const Settings& settings) {
  if (settings.shape) object.string("shape", name_of(*settings.shape));
  if (settings.mask) {
    const std::vector<Color> zones(settings.mask->names().begin(), settings.mask->names().end());
    object.raw("mask", grid_json(settings.mask->zones(), settings.mask->rows(), each_color_json(zones)));
  }
  if (settings.palette) {
    const std::vector<std::string> colors = each_color_json(*settings.palette);
    object.raw("palette", json_list_to(colors.size(), [&](std::size_t i) { return colors[i]; }));
  }
  if (settings.differ) object.string("differ", name_of(*settings.differ));
}

std::string record_json(const Record& record, bool with_board) {
  JsonObject object;
  const Board& board = record.board;
  if (record.label.name) object.string("name", *record.label.name);
  if (with_board) add_cells(object, board);
  if (with_board && board.tiling() == Tiling::graph) {
    object.raw("edges", json_list_to(board.edges().size(), [&](std::size_t i) {
                 return json_pair(std::to_string(board.edges()[i].first),
                                  std::to_string(board.edges()[i].second));
               }));
  }
  if (board.tiling() != Tiling{} && board.tiling() != Tiling::graph)
    object.string("tiling", name_of(board.tiling()));
  add_flood_settings(object, record.settings);
  add_stencil_settings(object, record.settings);
  if (record.settings.k) object.integer("k", *record.settings.k);
  if (!record.label.meta.empty()) {
    object.raw("meta", record.label.meta);
  } else if (const auto& move_limit = record.move_limit) {
    object.raw(
        "meta",
        JsonObject().integer("limit", move_limit->limit).integer("played", move_limit->played).close());
  }
  return object.close();
}

JsonObject open_result(std::size_t index, const Label& label) {
  JsonObject object;
  object.integer("index", index);
  if (label.name) object.string("name", *label.name);
  return object;
}

std::string close_result(JsonObject& object, const Label& label) {
  if (!label.meta.empty()) object.raw("meta", label.meta);
  return object.close();
}

bool has_answer(Status status) {
  return status == Status::optimal || status == Status::feasible;
}

template <class Result>
void add_verdict(JsonObject& object, const Result& result, int count) {
  object.string("status", name_of(result.status));
  if (has_answer(result.status)) object.integer("count", count);
  object.integer("lower_bound", result.lower_bound).string("proof", name_of(result.proof));
  if (result.stopped) object.string("stopped", name_of(*result.stopped));
}

}  // namespace

std::string flood_json(std::size_t index, const Record& record, const FloodResult& result) {
  const bool on_graph = record.board.tiling() == Tiling::graph;
  JsonObject object = open_result(index, record.label);
  add_verdict(object, result, result.count());
  if (record.move_limit)
    object.integer("limit", record.move_limit->limit).integer("played", record.move_limit->played);
  if (result.final_color) object.raw("final_color", color_json(*result.final_color));
  if (result.origin) object.raw("origin", place_json(*result.origin, on_graph));
  object.decimal("seconds", result.seconds, 6)
      .integer("states", result.states)
      .integer("memory_bytes", result.memory_bytes);
  if (has_answer(result.status)) object.raw("moves", moves_json(result.moves, on_graph));
  return close_result(object, record.label);
}

std::string stencil_json(std::size_t index, const Record& record, const StencilResult& result,
                         bool with_edits) {
  JsonObject object = open_result(index, record.label);
  add_verdict(object, result, result.count);
  object.decimal("seconds", result.seconds, 6);
  if (has_answer(result.status)) {
    object.raw(
        "zones", json_list_to(result.zones.size(), [&](std::size_t i) {
          const ZoneResult& zone = result.zones[i];
          JsonObject json;
          json.string("name", zone.name).integer("cells", zone.cells).raw("color", color_json(zone.color));
          return json.integer("count", zone.count).close();
        }));
    if (with_edits) object.raw("edits", moves_json(result.edits, false));
  }
  return close_result(object, record.label);
}

std::string replay_json(std::size_t index, const Record& record, const ReplayResult& result) {
  JsonObject object = open_result(index, record.label);
  object.raw("solved", result.solved ? "true" : "false");
  object.integer("count", record.settings.moves ? record.settings.moves->size() : 0);
  add_cells(object, result.board);
  return close_result(object, record.label);
}

std::string pairs_json(std::size_t index, const Record& record, std::int64_t count) {
  return close_result(open_result(index, record.label).integer("count", count), record.label);
}

std::string shift_json(std::size_t index, const Record& record, const Board& shifted) {
  JsonObject object = open_result(index, record.label);
  add_cells(object, shifted);
  return close_result(object, record.label);
}

std::string error_json(std::size_t index, const Label& label, std::string_view message) {
  return close_result(open_result(index, label).string("status", "error").string("error", message), label);
}

std::string unknown_json(std::size_t index, Stop stopped) {
  return open_result(index, {})
      .string("status", name_of(Status::unknown))
      .string("stopped", name_of(stopped))
      .close();
}

std::string record_json(const Record& record) {
  return record_json(record, true);
}

std::string settings_json(const Record& record) {
  return record_json(record, false);
}

}  // namespace minpaint::formats
