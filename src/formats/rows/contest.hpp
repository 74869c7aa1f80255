#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "board/size.hpp"

// Input as contests give it: boards each under a size line, perhaps with their count above or a 0 at the end.
namespace minpaint::formats {

struct Contest {
  struct Case {
    std::string_view rows;
    std::size_t line;  ///< Of the first row.
    Size size;
  };

  std::optional<std::size_t> count;
  std::vector<Case> cases;
  /// Its lines are all as wide, so it reads as one plain board too.
  bool is_rectangle = false;
  bool is_whole = false;  ///< Every case has the size that it states.
};

/// Nothing unless most of its cases are whole, and it is more than one board under its size.
std::optional<Contest> contest_in(std::string_view text, std::size_t first_line);

/// "0", or "0 0".
bool is_closing_zero(std::string_view line);

}  // namespace minpaint::formats
