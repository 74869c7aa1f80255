#include "rating/one_region.hpp"

#include "board/canvas.hpp"
#include "board/palette_builder.hpp"

namespace minpaint::rating {

bool clicks_one_region(const Board& board, const std::vector<Move>& moves) {
  PaletteBuilder palette(board.palette());
  Canvas canvas(board);
  for (const auto& [place, color] : moves) {
    const auto cell = static_cast<int>(board.index_of(place));
    if (!canvas.same_region(static_cast<int>(board.index_of(moves.front().place)), cell)) return false;
    canvas.fill(cell, palette.id_of(color));
  }
  return true;
}

}  // namespace minpaint::rating
