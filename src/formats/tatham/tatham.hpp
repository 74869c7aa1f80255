#pragma once

#include <string_view>

#include "formats/reader.hpp"

// The game IDs and save files of Flood, from Simon Tatham's Portable Puzzle Collection.
namespace minpaint::formats {

/// Whether the first line of an input starts a save file, or is a game ID or a random seed.
bool is_tatham(std::string_view first_line);

/// One save file, or game IDs, one a line.
Splitter tatham_splitter(Input& input);

}  // namespace minpaint::formats
