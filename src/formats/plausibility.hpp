#pragma once

#include "formats/reader.hpp"

// Any text is rows of characters in the end, so a reading must earn its place. On a board, colors are few, of
// one kind, and recur. This is the one place that judges it, whatever the format.
namespace minpaint::formats {

inline constexpr std::string_view kEdgesAreNoBoard =
    R"(this looks like a graph's edges, which have no colors: give a record with "colors" and "edges")";
inline constexpr std::string_view kCellsLeftOut =
    R"("..." stands for cells that were left out: print the whole grid)";

/// What speaks against a board. A small cost lets a better reading win, and is forgotten if there is none.
struct Flaw {
  static constexpr int kFatal = 20;  ///< It is no board.

  int cost = 0;
  std::string words;  ///< The cause, if it is fatal.
  std::size_t row = 0;
  bool may_be_meant = false;  ///< The board could be as it stands, so the way to say so is given.

  /// Nothing unless it is fatal. The size is the whole board's.
  std::optional<Diagnostic> objection(std::size_t rows, std::size_t cols, std::size_t line = 0) const;
};

/// How the text was cut into cells. Brackets leave no doubt of where the rows and cells are.
enum class Cut : std::uint8_t { characters, spaces, delimiters, lists };

Flaw flaw_of(const Board& board, Cut cut);

/// For rows with no separators. In "#..#", as contests write it, the dot is the second of two colors.
inline bool has_dots_as_color(const Board& board, const ReadOptions& options) {
  return board.palette().size() == 1 && board.cols() > 1 && !options.dots_are_holes;
}

/// Whether it is one line, of so many cells that it is more likely a board without its rows.
bool may_be_folded(const Board& board);
[[noreturn]] void refuse_flat(std::size_t cells, std::string_view cause = "its size is not given");

}  // namespace minpaint::formats
