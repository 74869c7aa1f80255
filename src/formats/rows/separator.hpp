#pragma once

#include <span>

#include "formats/names.hpp"
#include "formats/rows/cells.hpp"

namespace minpaint::formats {

/// What the rows repeat between their cells. It judges by the last lines, since the first may be a title.
/// The mark may be a view of them.
Separator find_separator(std::span<const Line> lines, Format format = Format::automatic);

/// The cells of a line, by the separator that it shows on its own.
CellSpan span_alone(std::string_view line, Format format);

/// How many cells a line has, by its own separator and up to its last that is not empty.
std::size_t width_of(std::string_view line, Format format = Format::automatic);

/// Whether a mark could be taken for nothing but a separator.
bool is_usual(Separator separator);

}  // namespace minpaint::formats
