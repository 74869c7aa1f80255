#pragma once

#include "formats/input.hpp"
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

/// One list of moves; or one for each of the saved results of a batch, with a gap for one that has none.
using MoveLists = std::vector<std::optional<std::vector<GivenMove>>>;
/// From moves that are typed or in JSON, or from saved results.
MoveLists read_moves(Source source, const std::string& encoding = {});

}  // namespace minpaint::formats
