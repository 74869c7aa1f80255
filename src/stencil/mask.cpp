#include <algorithm>

#include "board/palette_builder.hpp"
#include "minpaint/stencil.hpp"

namespace minpaint {

Mask Mask::from_board(const Board& board) {
  if (board.tiling() == Tiling::graph) throw InputError("the mask is a graph: it must be a grid");
  constexpr ColorId kUnseen = kHole;
  const std::size_t holes = board.palette().size();
  std::vector<ColorId> zone_of(holes + 1, kUnseen);
  Mask mask(board.rows(), board.cols());
  mask.zones_.reserve(board.cells().size());
  for (std::size_t i = 0; i < board.cells().size(); ++i) {
    const std::size_t value = std::min<std::size_t>(board.cells()[i], holes);
    if (zone_of[value] == kUnseen) {
      zone_of[value] = static_cast<ColorId>(mask.names_.size());
      mask.names_.push_back(value == holes ? "." : board.palette()[value].name);
    }
    mask.zones_.push_back(zone_of[value]);
  }
  return mask;
}

Mask Mask::from_grid(const std::vector<std::vector<Color>>& grid) {
  if (grid.empty() || grid.front().empty()) throw InputError("the mask is empty");
  Mask mask(static_cast<int>(grid.size()), static_cast<int>(grid.front().size()));
  PaletteBuilder values;
  for (std::size_t r = 0; r < grid.size(); ++r) {
    if (grid[r].size() != grid.front().size()) {
      throw InputError("row " + std::to_string(r) + " of the mask has " + std::to_string(grid[r].size()) +
                       " cells, but row 0 has " + std::to_string(mask.cols_));
    }
    for (const Color& value : grid[r]) mask.zones_.push_back(values.id_of(value));
  }
  for (const Color& value : values.colors()) mask.names_.push_back(value.name);
  return mask;
}

Mask Mask::from_rows(const std::vector<std::string>& rows) {
  std::vector<std::vector<Color>> grid;
  for (const std::string& row : rows) {
    if (std::ranges::any_of(row, [](unsigned char c) { return c > 0x7F; }))
      throw InputError("row " + std::to_string(grid.size()) +
                       " of the mask is not ASCII: use Mask::from_grid");
    grid.emplace_back(row.begin(), row.end());
  }
  return from_grid(grid);
}

}  // namespace minpaint
