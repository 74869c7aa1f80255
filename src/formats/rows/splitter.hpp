#pragma once

#include "formats/reader.hpp"

namespace minpaint::formats {

/// Starts a JSON record among typed boards, which is how `record_text` writes a graph.
inline constexpr std::string_view kRecordStart = "{\"";

/// Typed rows and spreadsheets. Blank lines part boards; with a size, a line may hold a whole board.
Splitter rows_splitter(Input& input, const ReadOptions& options);

}  // namespace minpaint::formats
