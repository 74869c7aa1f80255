#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "minpaint/board.hpp"

// Any text is rows of characters in the end, so that reading must earn its place. On a board, colors are few,
// of one kind, and recur. This is the one place that judges it.
namespace minpaint::formats {

struct Objection {
  bool is_strong;  ///< Enough to refuse the text. A weak one is for a note, since "0,1,2,3" can be a real
                   ///< first row.
  std::string words;
  std::size_t row = 0;
};

/// The strongest evidence that what was read is not the user's board. With `is_characters`, each was taken
/// for a cell.
std::optional<Objection> objection_to(const Board& board, bool is_characters);

}  // namespace minpaint::formats
