#include "minpaint/shift.hpp"

#include <utility>

#include "board/places.hpp"

namespace minpaint {

Board shift(const Board& board, std::int64_t k) {
  require_grid(board, "shift");
  const Cells& cells = board.cells();
  const auto size = static_cast<std::int64_t>(cells.size());
  const auto new_first = static_cast<std::size_t>((size - k % size) % size);
  Cells shifted;
  shifted.reserve(cells.size());
  for (std::size_t i = new_first; i < cells.size(); ++i) shifted.push_back(cells[i]);
  for (std::size_t i = 0; i < new_first; ++i) shifted.push_back(cells[i]);
  return board.repainted(board.palette(), std::move(shifted));
}

}  // namespace minpaint
