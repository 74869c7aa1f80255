#pragma once

#include "formats/json/levels.hpp"

namespace minpaint::formats {

/// A level's grid, in whichever form it is written, as squares. Throws `InputError` if it is no board.
Board grid_in(const Level& level, const ReadOptions& options);

/// Whether a string in a list is one cell, as "R" and "blue" are, and not a row of them.
bool is_one_cell(std::string_view text);

}  // namespace minpaint::formats
