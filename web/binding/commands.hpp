#pragma once

#include <string>

#include "request.hpp"

// Each command returns its reply as JSON, or throws `InputError`.
namespace minpaint::web {

/// Hands JavaScript a report on a running solve. Returns whether it asks to stop.
bool report_progress(const std::string& json);

// solving.cpp
std::string solve_flood(const Request& request);
std::string solve_stencil(const Request& request);
std::string replay_moves(const Request& request);
std::string generate_board(const Request& request);
std::string list_games(const Request& request);

// reading.cpp
std::string read_text(const Request& request);
std::string read_pixels(const Request& request);

// drawing.cpp
std::string cell_outlines(const Request& request);
std::string stencil_zones(const Request& request);
std::string color_paints(const Request& request);
std::string move_region(const Request& request);
std::string solution_picture(const Request& request);

}  // namespace minpaint::web
