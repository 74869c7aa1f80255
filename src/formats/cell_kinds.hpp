#pragma once

#include <span>
#include <string_view>

// What a cell is made of. A board's cells are mostly of one kind.
namespace minpaint::formats {

inline constexpr unsigned kNumber = 1U << 0;
inline constexpr unsigned kUpper = 1U << 1;
inline constexpr unsigned kLower = 1U << 2;
inline constexpr unsigned kSign = 1U << 3;       ///< One ASCII character, or a piece of a drawn box.
inline constexpr unsigned kSymbol = 1U << 4;     ///< One other character, such as an emoji.
inline constexpr unsigned kIdeograph = 1U << 5;  ///< One that is no color's name.
inline constexpr unsigned kColorName = 1U << 6;  ///< Or a color's code.
inline constexpr unsigned kWord = 1U << 7;       ///< Anything else of several characters.

/// One of those bits, for a cell that is not empty.
unsigned kind_of(std::string_view cell);

/// In any letter case. The words of `list` stand between spaces.
bool is_listed(std::string_view word, std::string_view list);

bool is_hex_color(std::string_view cell);
/// That, or such as "rgb(255, 0, 0)" or "(255, 0, 0)".
bool is_color_code(std::string_view cell);
/// The length of the ":blue_square:" that `text` starts with, or 0.
std::size_t chat_code_length(std::string_view text);
/// Such as "Red", "dark gray" or "蓝色".
bool is_color_name(std::string_view cell);
/// Whether it is surely one cell, as "R" and "blue" are, and not a row of them.
bool is_one_cell(std::string_view text);
/// Such as "the" or "with": sentences have them, and boards do not.
bool is_function_word(std::string_view word);
inline bool is_box_drawing(char32_t point) {
  return point >= U'─' && point <= U'╿';
}
inline char closer_of(char bracket) {
  return bracket == '(' ? ')' : static_cast<char>(bracket + 2);
}
/// Whether it has a letter, a digit, or a character past ASCII other than box drawing.
bool has_substance(std::string_view text);
bool has_lower_case(std::string_view text);
/// One letter added, dropped or changed, or two swapped.
bool is_one_slip(std::string_view a, std::string_view b);

/// The 3 of "Row 3:", or the 2 of "C."; or -1.
int count_in(std::string_view label);
/// Whether labels are alike but for a number or a letter that counts from 0, 1 or A; or down to one of them.
bool counts_up(std::span<const std::string_view> labels);

}  // namespace minpaint::formats
