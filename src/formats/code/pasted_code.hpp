#pragma once

#include <string_view>

#include "formats/reader.hpp"

namespace minpaint::formats {

/// Whether the start of an input has bracketed rows.
bool looks_like_code(std::string_view head);

/// Each grid that is written out in a piece of code or a problem's statement, with the target or `k` beside
/// it.
Splitter code_splitter(Input& input);

}  // namespace minpaint::formats
