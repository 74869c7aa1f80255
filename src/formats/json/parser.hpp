#pragma once

#include <cstddef>
#include <string_view>

#include "formats/json/tree.hpp"

namespace minpaint::formats {

/// One JSON value, in which comments are allowed. Errors count lines from `first_line`.
Tree parse_json(std::string_view text, std::size_t first_line = 1);

}  // namespace minpaint::formats
