#pragma once

#include "formats/reader.hpp"

namespace minpaint::formats {

/// Typed rows and spreadsheets. Blank lines part boards; with a size, a line may hold a whole board.
Splitter rows_splitter(Input& input, const ReadOptions& options);

}  // namespace minpaint::formats
