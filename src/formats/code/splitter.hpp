#pragma once

#include "formats/reader.hpp"

namespace minpaint::formats {

/// Each grid that is written out in a piece of code or on a problem's page, with what is said about it.
Splitter code_splitter(Input& input, const ReadOptions& options);

}  // namespace minpaint::formats
