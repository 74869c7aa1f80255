#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include "board/palette_builder.hpp"
#include "board/size.hpp"
#include "minpaint/board.hpp"
#include "minpaint/stencil.hpp"

namespace minpaint::formats {

/// A grid that is no board, but would do as a mask.
struct OnlyHoles : InputError {
  explicit OnlyHoles(Size grid) : InputError("the board is empty: it has only holes"), size(grid) {}

  Size size;
};

/// Dots alone are one zone.
Mask mask_of_dots(Size size);

/// Collects cells in row order, within the limits on cells and colors. "." is a hole.
class BoardBuilder {
 public:
  /// `cell_count` is a promise: it is checked against the limit, and room is made for it.
  explicit BoardBuilder(std::size_t cell_count);

  ColorId id_of(std::string_view name, bool is_number);
  void add(ColorId id) { cells_.push_back(id); }
  void add(std::string_view name, bool is_number) { add(id_of(name, is_number)); }

  /// For cells that were numbered with `id_of` and stored elsewhere.
  void replace_cells(Cells cells) { cells_ = std::move(cells); }

  Board take(std::size_t rows, Tiling tiling) &&;

 private:
  PaletteBuilder palette_;
  std::array<ColorId, 256> by_byte_{};  // Most colors are one byte, and skip the hash table.
  Cells cells_;
};

void require_cell_count(std::size_t count);

}  // namespace minpaint::formats
