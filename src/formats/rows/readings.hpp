#pragma once

#include <optional>
#include <vector>

#include "formats/plausibility.hpp"
#include "formats/reader.hpp"
#include "formats/rows/asides.hpp"
#include "formats/rows/margins.hpp"

// The ways to read the lines of one typed board. Each is scored once: for the flaws of its board, and for
// each thing that it leaves out. A clear winner is read.
namespace minpaint::formats {

struct Reading {
  Table table;
  std::vector<Aside> asides;
  std::vector<Diagnostic> notes;
  std::optional<Board> board;  ///< Unless it is large, and only a sample was scored.
  int cost = 0;
  int flaw = 0;  ///< The part of the cost that is for the board.
  std::optional<Diagnostic> objection;
};

/// `ways` starts with the lines as they stand, and keeps those that the result points to. With `is_trusted`,
/// any board will do. Throws `InputError` if the best reading is no board, or if another is nearly as good.
Reading best_reading(std::vector<Trimmed>& ways, const ReadOptions& options, bool is_trusted);

/// The refusal of a table's board.
Diagnostic objection_to(const Table& table, const Flaw& flaw);

}  // namespace minpaint::formats
