#pragma once

#include "board/size.hpp"
#include "formats/record.hpp"

// From a record to the arguments of the core's functions.
namespace minpaint::formats {

Origin origin_on(Size size, Tiling tiling, const OriginChoice& choice);
FloodOptions flood_options(const Record& record);
StencilOptions stencil_options(const Record& record);
/// The record's moves, each with its place.
std::vector<Move> moves_of(const Record& record);
std::vector<Move> moves_of(const Record& record, const std::vector<GivenMove>& given);

/// A flood to solve: the position after a record's moves, and the rule from there on.
struct FloodInput {
  Board board;
  FloodOptions options;
};
FloodInput position_after_moves(const Record& record);
/// That position, as a record with no moves.
Record after_moves(Record record);

}  // namespace minpaint::formats
