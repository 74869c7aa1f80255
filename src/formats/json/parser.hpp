#pragma once

#include "formats/json/tree.hpp"

// The two ways from text to a tree. Each counts lines from `first_line`.
namespace minpaint::formats {

/// One JSON value, in which comments are allowed. Throws `InputError`.
Tree parse_json(std::string_view text, std::size_t first_line = 1);

/// Any code or prose, as a block. `words` gets the count of those outside square brackets.
Tree parse_code(std::string_view text, std::size_t first_line, std::size_t* words = nullptr);
/// The name of the call that a problem's example becomes.
inline constexpr std::string_view kExampleCall = "Input:";

}  // namespace minpaint::formats
