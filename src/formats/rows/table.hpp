#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "formats/plausibility.hpp"
#include "formats/rows/cells.hpp"
#include "minpaint/board.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::formats {

/// Where the cells are in typed text.
struct Table {
  std::span<const Line> rows;
  Separator separator;
  std::size_t first_column = 0;
  std::size_t width = 0;
  Tiling tiling = Tiling::square;

  Cut cut() const {
    if (separator.is_none()) return Cut::characters;
    return separator.is_spaces() ? Cut::spaces : Cut::delimiters;
  }
};

/// One color may have several spellings, which `notes` tells of. Throws `InputError`.
Board board_of(const Table& table, bool match_case, std::vector<Diagnostic>& notes);
/// The same. If each cell is one of `bytes`, which hold the table's text, they become the board's own.
Board board_of(const Table& table, bool match_case, std::vector<Diagnostic>& notes,
               std::vector<std::uint8_t>& bytes);

}  // namespace minpaint::formats
