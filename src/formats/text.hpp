#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// UTF-8 text, as every reader and writer needs it.
namespace minpaint::formats {

inline constexpr char32_t kInvalid = 0xFFFFFFFF;
inline constexpr std::string_view kSpaces = " \t\n\r\f\v";

inline bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
inline bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
inline bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}
inline bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

bool is_ascii(std::string_view text);
bool is_utf8(std::string_view text);
std::string_view trim(std::string_view text, std::string_view set = kSpaces);
/// The pieces between any of `separators`, without empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// Removes the first code point of a text that is not empty; or one byte, giving `kInvalid`.
char32_t take_code_point(std::string_view& text);
void append_code_point(std::string& text, char32_t point);
/// Whether a code point only changes the one before it: an accent, a skin tone, a joiner.
bool is_modifier(char32_t point);
/// Removes what a person sees as the first character, with its modifiers.
std::string_view take_character(std::string_view& text);
bool is_one_character(std::string_view text);

/// Lower case, for the Latin, Greek and Cyrillic alphabets.
std::string fold_case(std::string_view text);

/// The one spelling of a decimal number ("1.50e+1" is "15"), or nothing if `text` is not one.
/// "007" and "12e345" are not: they are more often codes, such as hex colors, than numbers.
std::optional<std::string> canonical_number(std::string_view text);

/// `text` with control characters and broken bytes written as escapes, which makes it safe in a terminal.
std::string printable(std::string_view text);
/// `text` for a message: printable, cut if it is long, and in quotes.
std::string quote(std::string_view text);
/// `text` as a JSON string that is also safe in a terminal.
std::string json_string(std::string_view text);
/// "1 move", "2 moves".
std::string counted(std::size_t count, std::string_view noun);

}  // namespace minpaint::formats
