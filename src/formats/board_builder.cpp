#include "formats/board_builder.hpp"

#include "formats/input_limits.hpp"
#include "text/diagnostic.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::formats {

void require_cell_count(std::size_t count) {
  if (count > kMostCells)
    fail_as("too-large", "the board has {} cells, over the limit of {}", count, kMostCells);
}

Mask mask_of_dots(Size size) {
  return Mask::from_rows(std::vector(size.rows, std::string(size.cols, '.')));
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

Board BoardBuilder::take(std::size_t rows, Tiling tiling) && {
  const std::size_t cols = rows == 0 ? 0 : cells_.size() / rows;
  const Size size = {static_cast<int>(rows), static_cast<int>(cols)};
  if (cols > 0 && palette_.colors().empty()) throw OnlyHoles(size);
  return {size.rows, size.cols, std::move(palette_).take(), std::move(cells_), tiling};
}

}  // namespace minpaint::formats
