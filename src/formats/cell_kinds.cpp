#include "formats/cell_kinds.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {

bool is_listed(std::string_view word, std::string_view list) {
  std::array<char, 16> spaced{};
  if (word.empty() || word.size() + 2 > spaced.size() || !std::ranges::all_of(word, is_letter)) return false;
  spaced.fill(' ');
  std::ranges::transform(word, spaced.begin() + 1, [](char c) { return static_cast<char>(c | 0x20); });
  return contains(list, {spaced.data(), word.size() + 2});
}

unsigned kind_of(std::string_view cell) {
  if (cell.size() == 1) {
    if (is_digit(cell.front())) return kNumber;
    if (is_letter(cell.front())) return cell.front() <= 'Z' ? kUpper : kLower;
    return kSign;
  }
  if (std::ranges::all_of(cell, is_digit) || canonical_number(cell)) return kNumber;
  if (is_color_name(cell) || is_color_code(cell) || chat_code_length(cell) == cell.size()) return kColorName;
  if (!is_one_character(cell)) return kWord;
  if (is_digit(cell.front())) return kNumber;  // A keycap.
  const char32_t point = take_code_point(cell);
  if (is_box_drawing(point)) return kSign;
  return point >= 0x3040 && point <= 0xD7A3 ? kIdeograph : kSymbol;  // Kana, Chinese and Hangul.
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

std::size_t chat_code_length(std::string_view text) {
  if (!text.starts_with(':')) return 0;
  const std::size_t end = text.substr(0, 48).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", 1);
  if (end == std::string_view::npos || text[end] != ':' || !is_letter(text[1])) return 0;
  // In "x:a:x" the colons part cells.
  return end + 1 < text.size() && (is_letter(text[end + 1]) || is_digit(text[end + 1])) ? 0 : end + 1;
}

bool is_color_name(std::string_view cell) {
  constexpr std::string_view kNames =
      " red green blue yellow orange purple violet pink brown black white gray grey cyan magenta teal lime "
      "olive navy maroon aqua gold silver beige cream tan indigo turquoise coral salmon crimson ";
  constexpr std::string_view kShades = " dark light pale deep bright hot sky sea royal forest mid medium ";
  const std::size_t gap = cell.find_first_of(" _-");
  if (gap != std::string_view::npos)
    return is_listed(cell.substr(0, gap), kShades) && is_listed(cell.substr(gap + 1), kNames);
  if (is_listed(cell, kNames)) return true;
  if (cell.starts_with("深") || cell.starts_with("浅")) cell.remove_prefix(3);
  if (cell.ends_with("色")) cell.remove_suffix(3);
  return cell.size() == 3 && contains("红紅赤绿綠緑蓝藍青黄黃紫橙黑黒白灰粉棕褐金银", cell);
}

bool is_one_cell(std::string_view text) {
  return !text.empty() && text.size() < 48 && (is_one_character(text) || kind_of(text) == kColorName);
}

bool is_function_word(std::string_view word) {
  return is_listed(
      trim(word, ",.;:!?"),
      " the an and or is are was be been to of for from with by at in as if this that these it its me my we "
      "you your can not has have how what which please ");
}

bool has_substance(std::string_view text) {
  while (!text.empty()) {
    const char first = text.front();
    const char32_t point = take_code_point(text);
    if (point < 0x80 ? is_letter(first) || is_digit(first) : !is_box_drawing(point)) return true;
  }
  return false;
}

bool has_lower_case(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool is_one_slip(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
  while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
  if (a.size() == 2 && b.size() == 2) return a[0] == b[1] && a[1] == b[0];
  return a.size() <= 1 && b.size() <= 1;
}

int count_in(std::string_view label) {
  if (!label.empty() && is_letter(label.front()) && !has_substance(label.substr(1)))
    return (label.front() | 0x20) - 'a';
  const std::size_t start = label.find_first_of("0123456789");
  const std::string_view digits =
      label.substr(std::min(start, label.size()), label.find_last_of("0123456789") + 1 - start);
  if (digits.empty() || digits.size() > 8 || !std::ranges::all_of(digits, is_digit) || is_hex_color(label))
    return -1;
  return std::stoi(std::string(digits));
}

bool counts_up(std::span<const std::string_view> labels) {
  // What stands around the count. A letter that counts keeps its case.
  const auto form = [](std::string_view label) {
    std::string rest(label);
    if (std::erase_if(rest, is_digit) == 0 && !rest.empty()) rest[0] = rest[0] <= 'Z' ? '\1' : '\2';
    return rest;
  };
  const bool falls = labels.size() > 2 && count_in(labels.front()) > 1;
  const std::size_t lowest = falls ? labels.size() - 1 : 0;
  const std::string_view first = labels.empty() ? "" : labels[lowest];
  if (count_in(first) != 0 && (count_in(first) != 1 || std::ranges::none_of(first, is_digit))) return false;
  const auto breaks = [&](std::string_view label, std::string_view next) {
    return count_in(next) != count_in(label) + (falls ? -1 : 1) || form(label) != form(next);
  };
  return std::ranges::adjacent_find(labels, breaks) == labels.end();
}

}  // namespace minpaint::formats
