#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "formats/rows/cells.hpp"

// Telling what stands above a typed board from its cells.
namespace minpaint::formats {

enum class Likeness : std::uint8_t {
  row,
  title,     ///< Words, where the rows have none or other ones.
  doubtful,  ///< As wide as a row, but not made like one.
};

Likeness likeness(std::string_view line, std::span<const Line> rows, Separator separator);

/// The numbers on a line such as "4 5", "4x5" or "4". Empty for any other line.
std::vector<std::size_t> size_numbers(std::string_view line);
/// Whether they give this size, in either order.
bool gives_size(const std::vector<std::size_t>& numbers, std::size_t rows, std::size_t cols);

/// Whether a cell after `column` is a number.
bool has_numbers_after(std::span<const Line> rows, Separator separator, std::size_t column);

}  // namespace minpaint::formats
