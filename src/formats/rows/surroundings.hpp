#pragma once

#include <string_view>
#include <vector>

#include "formats/rows/cells.hpp"
#include "text/diagnostic.hpp"

// What surrounds the cells of typed rows, known by what it is and not by the tool that wrote it.
namespace minpaint::formats {

struct Surroundings {
  bool has_header = false;  ///< A rule set the first line apart.
  bool had_row_labels = false;
};

/// Takes off lines that lead in or out, rules, frames, bullets, quote marks and row numbers that have signs
/// of their own. What might have been cells gets a note.
Surroundings take_surroundings(std::vector<Line>& rows, std::vector<Diagnostic>& notes);

/// A prompt with its command, or a name that a grid is given to: "A =", ">>> df", "Out[3]:".
bool is_lead_in(std::string_view line);
/// A bare prompt, closing quotes, or a count such as "[3 rows x 4 columns]".
bool is_lead_out(std::string_view line);

}  // namespace minpaint::formats
