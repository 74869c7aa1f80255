#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// What text/unicode.cpp asks of a Unicode library. utf8proc answers in a native build; in WebAssembly the C
// library and JavaScript do, whose tables cost the page nothing.
namespace minpaint::unicode_library {

/// The length of the first code point, which is stored in `point`; 0 if the bytes are broken.
std::size_t decode(std::string_view bytes, char32_t& point);
void encode(char32_t point, std::string& text);
/// Of the first grapheme cluster. It ends at a broken byte, and `text` starts with none.
std::size_t cluster_length(std::string_view text);
/// NFC of valid UTF-8.
std::string normalize(std::string_view text, bool folds_case);
int width(char32_t point);

}  // namespace minpaint::unicode_library
