#pragma once

#include <string>
#include <string_view>

// Users' text, made safe to show.
namespace minpaint {

/// `text` with control characters and broken bytes written as escapes, which makes it safe in a terminal.
std::string printable(std::string_view text);
/// `text` for a message: printable, cut if it is long, and in quotes.
std::string quote(std::string_view text);
/// `text` as a JSON string that is also safe in a terminal.
std::string json_string(std::string_view text);

}  // namespace minpaint
