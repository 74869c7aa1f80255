#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/record.hpp"

// Moves as one line of text: "ROW,COL=COLOR ...", "VERTEX=COLOR ..." or bare colors. A name that is not plain
// is written as a JSON string, so any moves read back as they were.
namespace minpaint::formats {

/// Throws `InputError`, which names `subject`.
std::vector<GivenMove> parse_clicks(std::string_view text, std::string_view subject);
/// With `are_bare`, just the colors. It is printable, and with places no spreadsheet takes it for a formula.
std::string clicks_text(const Board& board, const std::vector<Move>& moves, bool are_bare);

/// "ROW,COL", a vertex's number, or else a vertex's name, which may be in quotes.
OriginChoice parse_place(std::string_view text, std::string_view subject);

}  // namespace minpaint::formats
