#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "formats/rows/cells.hpp"

// Telling what stands above or beside a typed board from its cells.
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

/// How many cells a line has that run 0, 1, 2... or 1, 2, 3... or A, B, C...; 0 unless all its cells do.
std::size_t ruler_length(std::string_view line, Separator separator);
/// Whether the rows' cells in `column` run in the same way.
bool rows_are_numbered(std::span<const Line> rows, Separator separator, std::size_t column);
/// Whether a cell after `column` is a number.
bool has_numbers_after(std::span<const Line> rows, Separator separator, std::size_t column);

}  // namespace minpaint::formats
