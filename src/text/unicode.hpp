#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// UTF-8 text. Every function takes broken bytes too.
namespace minpaint {

inline constexpr char32_t kInvalid = 0xFFFFFFFF;

bool is_utf8(std::string_view text);
/// Removes the first code point of a text that is not empty; or one byte, giving `kInvalid`.
char32_t take_code_point(std::string_view& text);
/// What is no code point is written as U+FFFD.
void append_code_point(std::string& text, char32_t point);

/// Removes what a person sees as the first character: a grapheme cluster.
std::string_view take_character(std::string_view& text);
bool is_one_character(std::string_view text);

/// With each accent joined to its letter where Unicode allows (NFC).
std::string composed(std::string_view text);
/// What texts share that differ only in letter case or in how they are composed. ASCII becomes lower case.
std::string fold_case(std::string_view text);

/// How many columns printable text takes in a terminal.
std::size_t display_width(std::string_view text);

}  // namespace minpaint
