#include "formats/board_builder.hpp"

#include "formats/input.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::formats {

void require_cell_count(std::size_t count) {
  if (count > kMostCells)
    fail_as("too-large", "the board has {} cells, over the limit of {}", count, kMostCells);
}

BoardBuilder::BoardBuilder(std::size_t cell_count) {
  require_cell_count(cell_count);
  by_byte_.fill(kHole);
  cells_.reserve(cell_count);
}

ColorId BoardBuilder::id_of(std::string_view name, bool is_number) {
  if (name == ".") return kHole;
  ColorId* const known = name.size() == 1 ? &by_byte_[static_cast<unsigned char>(name.front())] : nullptr;
  if (known != nullptr && *known != kHole) return *known;
  ReadingWatch::step(4);
  const ColorId id = palette_.id_of({std::string(name), is_number});
  if (id == kMostColors)
    fail_as("too-large", "the board has over {} colors, which is the limit", kMostColors);
  if (known != nullptr) *known = id;
  return id;
}

Board BoardBuilder::take(std::size_t rows, Tiling tiling, bool may_be_dots) && {
  const auto cols = static_cast<int>(rows == 0 ? 0 : cells_.size() / rows);
  if (may_be_dots && palette_.colors().empty())
    cells_ = Cells(std::vector<std::uint8_t>(cells_.size(), id_of(kDotColor, false)));
  return {static_cast<int>(rows), cols, std::move(palette_).take(), std::move(cells_), tiling};
}

Board with_dots_as_color(const Board& board) {
  std::vector<Color> palette = board.palette();
  std::string name(kDotColor);
  while (board.find_color(name)) name += '_';
  Cells cells;
  cells.reserve(board.cells().size());
  for (std::size_t i = 0; i < board.cells().size(); ++i) {
    if (board.cells()[i] == kHole && palette.size() == board.palette().size()) palette.emplace_back(name);
    cells.push_back(board.cells()[i] == kHole ? palette.size() - 1 : board.cells()[i]);
  }
  return board.repainted(std::move(palette), std::move(cells));
}

}  // namespace minpaint::formats
