#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "formats/json/levels.hpp"

namespace minpaint::formats {

struct Scan {
  std::deque<Tree> trees;  ///< The levels point to these, and to the text.
  std::vector<Level> levels;
  std::size_t words = 0;  ///< Outside the brackets.
};

/// Passes over code and prose, and finds each thing in brackets that could be a grid.
void scan(std::string_view text, std::size_t first_line, Scan& found);

}  // namespace minpaint::formats
