#pragma once

#include <string>
#include <string_view>

// What stands before the lines of pasted code. It is turned to spaces, so every line keeps its number.
namespace minpaint::formats {

/// Code without prompts, quote marks, Markdown's escapes or full-width punctuation.
std::string without_margins(std::string_view pasted);

/// Makes prose of comments.
std::string without_comment_marks(std::string_view text);

}  // namespace minpaint::formats
