#pragma once

#include <vector>

#include "formats/games.hpp"
#include "formats/reader.hpp"
#include "formats/record.hpp"
#include "minpaint/generate.hpp"

// From a record, and the options typed beside it, to the arguments of the core's functions.
namespace minpaint::formats {

/// The board's own spelling of a typed color: the same name, the same number or, unless `match_case`, the
/// same but for letter case. A color that the board lacks is a number if the board's are.
Color match_color(const Board& board, const Color& typed, bool match_case);

/// Fills in what the options leave open from a game's preset.
void apply_game(const Game& game, ReadOptions& reading, Settings& typed);

/// Lets `typed` settings win over the record's, and matches their colors to its board.
void override_settings(Record& record, const Settings& typed, bool match_case);

Origin origin_on(Size size, Tiling tiling, const OriginChoice& choice);
FloodOptions flood_options(const Record& record);
StencilOptions stencil_options(const Record& record);
/// The record's moves, each with its place.
std::vector<Move> moves_of(const Record& record);

/// A flood to solve: the position after a record's moves, and the rule from there on.
struct Position {
  Board board;
  FloodOptions options;
};
Position position_after_moves(const Record& record);
/// That position, as a record with no moves.
Record after_moves(Record record);

/// A generated board with its rule, and in `meta` what makes it again.
Record generated_record(const GenerateOptions& options, Board board);

}  // namespace minpaint::formats
