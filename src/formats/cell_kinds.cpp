#include "formats/cell_kinds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

bool is_listed(std::string_view word, std::string_view list) {
  return word.size() < 16 && !contains(word, " ") && contains(list, fmt::format(" {} ", fold_case(word)));
}

}  // namespace

unsigned kind_of(std::string_view cell) {
  if (cell.size() == 1) {
    if (is_digit(cell.front())) return kNumber;
    if (is_letter(cell.front())) return cell.front() <= 'Z' ? kUpper : kLower;
    return is_space(cell.front()) ? kSpace : kSign;
  }
  if (canonical_number(cell) || std::ranges::all_of(cell, is_digit)) return kNumber;
  if (is_one_character(cell)) return kNotAscii;
  return is_color_code(cell) ? kColorCode : kWord;
}

bool is_hex_color(std::string_view cell) {
  return cell.starts_with('#') && (cell.size() == 4 || cell.size() == 7 || cell.size() == 9) &&
         cell.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

bool is_color_code(std::string_view cell) {
  const std::size_t open = cell.substr(0, 7).find_first_of("([");
  if (open == std::string_view::npos || !is_one_of(cell.back(), ")]")) return is_hex_color(cell);
  const std::string_view numbers = cell.substr(open + 1, cell.size() - open - 2);
  return (open == 0 ||
          is_listed(cell.substr(0, open), " rgb rgba hsl hsla hsv hwb lab lch oklab oklch color ")) &&
         numbers.find_first_not_of("0123456789.,%/ deg") == std::string_view::npos &&
         split(numbers, ", ").size() >= 3;
}

bool is_color_name(std::string_view cell) {
  return is_listed(
      cell.substr(cell.find_last_of(" _-") + 1),
      " red green blue yellow orange purple violet pink brown black white gray grey cyan magenta teal lime "
      "olive navy maroon aqua gold silver beige cream tan indigo turquoise coral salmon crimson ");
}

bool is_function_word(std::string_view word) {
  return is_listed(
      trim(word, ",.;:!?"),
      " the an and or is are was be been to of for from with by at in as if this that these it its me my we "
      "you your can not has have how what which please ");
}

bool is_box_drawing(char32_t point) {
  return point >= U'─' && point <= U'╿';
}

bool has_substance(std::string_view text) {
  while (!text.empty()) {
    const char first = text.front();
    const char32_t point = take_code_point(text);
    if (point < 0x80 ? is_letter(first) || is_digit(first) : !is_box_drawing(point)) return true;
  }
  return false;
}

}  // namespace minpaint::formats
