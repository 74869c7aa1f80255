#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "formats/games.hpp"
#include "formats/record.hpp"

// Options as people type them. Each function throws `InputError`, which starts with any `subject`.
namespace minpaint::formats {

std::int64_t parse_integer(std::string_view text, std::string_view subject, std::int64_t least,
                           std::int64_t most);
/// An `int` of at least `least`.
int parse_count(std::string_view text, std::string_view subject, int least = 0);
/// "1.5", "90s", "200ms", "2m" or "1h".
double parse_seconds(std::string_view text, std::string_view subject);
/// "512M" or "2GiB", in powers of 1024. A bare number is in MiB.
std::uint64_t parse_bytes(std::string_view text, std::string_view subject);
/// "ROWSxCOLS", or one number for a square.
Size parse_size(std::string_view text, std::string_view subject);
/// "top-left", "center", "best", "any", "ROW,COL" or a vertex.
OriginChoice parse_origin(std::string_view text, std::string_view subject);
const Game& parse_game(std::string_view text, std::string_view subject);
/// A typed color, without the spaces around it.
Color parse_color(std::string_view text, std::string_view subject);
/// Colors between commas or, without any, spaces.
std::vector<Color> parse_colors(std::string_view text, std::string_view subject);
/// "ROW,COL=COLOR ...", "VERTEX=COLOR ..." or bare colors. A color with a space in it goes in quotes.
std::vector<Click> parse_clicks(std::string_view text, std::string_view subject);

}  // namespace minpaint::formats
