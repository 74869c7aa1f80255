#pragma once

#include "formats/record.hpp"
#include "text/json.hpp"

// Records and their parts as JSON. Each is one line, without its end.
namespace minpaint::formats {

/// Reading it gives the same record.
std::string record_json(const Record& record);
/// The record without its board: "{}" if nothing else is known.
std::string settings_json(const Record& record);

std::string color_json(const Color& color);
/// A list of rows.
std::string cells_json(const Board& board);
/// Adds "grid", or a graph's "colors".
void add_cells(JsonObject& object, const Board& board);
std::string place_json(const Record& record, Place place);
std::string move_json(const Record& record, const Move& move);
std::string moves_json(const Record& record, const std::vector<Move>& moves);
/// "#rrggbb" by name, in the order of the palette.
std::string screen_colors_json(const Record& record);

}  // namespace minpaint::formats
