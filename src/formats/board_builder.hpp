#pragma once

#include <array>
#include <string_view>

#include "board/palette_builder.hpp"
#include "minpaint/board.hpp"

namespace minpaint::formats {

/// The name of a dot that is a color. "." stays the name of a hole, in every record, result and certificate.
inline constexpr std::string_view kDotColor = "dot";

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

  /// Holes alone are no board; but with `may_be_dots`, they become one of `kDotColor`.
  Board take(std::size_t rows, Tiling tiling, bool may_be_dots = false) &&;

 private:
  PaletteBuilder palette_;
  std::array<ColorId, 256> by_byte_{};  // Most colors are one byte, and skip the hash table.
  Cells cells_;
};

void require_cell_count(std::size_t count);
/// The board with a new color in its holes.
Board with_dots_as_color(const Board& board);

}  // namespace minpaint::formats
