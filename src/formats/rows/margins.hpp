#pragma once

#include <vector>

#include "formats/rows/cells.hpp"
#include "text/diagnostic.hpp"

// What may stand before, after and between typed rows. It is known by its form, and not by the tool that
// wrote it. Whether it really is no part of the board is for the score to say.
namespace minpaint::formats {

/// A board's lines with some margins taken off.
struct Trimmed {
  std::vector<Line> lines;
  std::vector<Line> outside;  ///< Those that lack a margin which the rows have.
  int cost = 0;
  bool had_labels = false;
  std::size_t ruled_off = 0;  ///< The number of a first line that a rule sets apart.
  std::vector<Diagnostic> notes;
};

/// Adds every way to take margins off the first of `ways`. With `has_size`, empty rows may be one.
void add_trimmings(std::vector<Trimmed>& ways, bool has_size);

/// The pieces of a line between the marks.
std::vector<Line> pieces_between(const Line& line, std::string_view mark);

}  // namespace minpaint::formats
