#pragma once

#include <string_view>

// What a cell is made of. A board's cells are mostly of one kind.
namespace minpaint::formats {

inline constexpr unsigned kNumber = 1U << 0;
inline constexpr unsigned kUpper = 1U << 1;
inline constexpr unsigned kLower = 1U << 2;
inline constexpr unsigned kSign = 1U << 3;
inline constexpr unsigned kSpace = 1U << 4;
inline constexpr unsigned kNotAscii = 1U << 5;  ///< One character.
inline constexpr unsigned kColorCode = 1U << 6;
inline constexpr unsigned kWord = 1U << 7;  ///< Anything else of several characters.

/// One of those bits, for a cell that is not empty.
unsigned kind_of(std::string_view cell);

bool is_hex_color(std::string_view cell);
/// That, or such as "rgb(255, 0, 0)" or "(255, 0, 0)".
bool is_color_code(std::string_view cell);
/// Such as "Red" or "dark gray".
bool is_color_name(std::string_view cell);
/// Such as "the" or "with": sentences have them, and boards do not.
bool is_function_word(std::string_view word);
bool is_box_drawing(char32_t point);
/// Whether it has a letter, a digit, or a character past ASCII other than box drawing.
bool has_substance(std::string_view text);

}  // namespace minpaint::formats
