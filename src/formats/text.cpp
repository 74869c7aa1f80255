#include "formats/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace minpaint::formats {
namespace {

constexpr char32_t kJoiner = 0x200D;

bool within(char32_t point, char32_t first, char32_t last) {
  return point >= first && point <= last;
}

bool is_flag_half(char32_t point) {
  return within(point, 0x1F1E6, 0x1F1FF);
}

// Also the marks that reorder or break the text around them.
bool is_control(char32_t point) {
  return point < 0x20 || within(point, 0x7F, 0x9F) || within(point, 0x2028, 0x202E) ||
         within(point, 0x2066, 0x2069);
}

char32_t to_lower(char32_t point) {
  if (within(point, 'A', 'Z') || (within(point, 0xC0, 0xDE) && point != 0xD7) ||
      within(point, 0x391, 0x3AB) || within(point, 0x410, 0x42F) || within(point, 0xFF21, 0xFF3A))
    return point + 0x20;
  if (within(point, 0x400, 0x40F)) return point + 0x50;
  if (within(point, 0x100, 0x12F) || within(point, 0x132, 0x137) || within(point, 0x14A, 0x177))
    return point | 1;
  if (within(point, 0x139, 0x148) || within(point, 0x179, 0x17E)) return point + (point & 1);
  return point;
}

std::string_view take_digits(std::string_view& text) {
  const auto count = static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

bool take(std::string_view& text, std::string_view one_of) {
  if (text.empty() || !is_one_of(text.front(), one_of)) return false;
  text.remove_prefix(1);
  return true;
}

// `digits` with the decimal point after `point` of them, which may be past either end.
std::string place_point(std::string digits, std::ptrdiff_t point) {
  const std::size_t zeros = digits.find_first_not_of('0');
  if (zeros == std::string::npos) return "0";
  digits.erase(digits.find_last_not_of('0') + 1).erase(0, zeros);
  point -= static_cast<std::ptrdiff_t>(zeros);
  if (point <= 0) return "0." + std::string(-point, '0') + digits;
  if (point >= std::ssize(digits)) return digits.append(point - digits.size(), '0');
  return digits.insert(point, 1, '.');
}

}  // namespace

bool is_ascii(std::string_view text) {
  unsigned char all = 0;  // No early exit, so that the loop is vectorized.
  for (const char c : text) all |= static_cast<unsigned char>(c);
  return all < 0x80;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_code_point(text) == kInvalid) return false;
  }
  return true;
}

std::string_view trim(std::string_view text, std::string_view set) {
  const std::size_t first = text.find_first_not_of(set);
  if (first == std::string_view::npos) return text.substr(text.size());
  return text.substr(first, text.find_last_not_of(set) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(separators), text.size());
    if (end > 0) pieces.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t more = 1 + static_cast<int>(lead >= 0xE0) + static_cast<int>(lead >= 0xF0);
  if (lead < 0xC2 || lead > 0xF4 || text.size() < more) return kInvalid;
  char32_t point = lead & (0x3F >> more);
  for (const char c : text.substr(0, more)) {
    if ((c & 0xC0) != 0x80) return kInvalid;
    point = point << 6 | (c & 0x3F);
  }
  const bool overlong = (more == 2 && point < 0x800) || (more == 3 && point < 0x10000);
  if (overlong || point > 0x10FFFF || within(point, 0xD800, 0xDFFF)) return kInvalid;
  text.remove_prefix(more);
  return point;
}

void append_code_point(std::string& text, char32_t point) {
  if (point > 0x10FFFF || within(point, 0xD800, 0xDFFF)) point = 0xFFFD;
  if (point < 0x80) {
    text += static_cast<char>(point);
    return;
  }
  const int more = 1 + static_cast<int>(point >= 0x800) + static_cast<int>(point >= 0x10000);
  text += static_cast<char>(0xFF80 >> more | point >> (6 * more));
  for (int i = more - 1; i >= 0; --i) text += static_cast<char>(0x80 | (point >> (6 * i) & 0x3F));
}

bool is_modifier(char32_t point) {
  return within(point, 0x300, 0x36F) || within(point, 0x1AB0, 0x1AFF) || within(point, 0x1DC0, 0x1DFF) ||
         point == kJoiner || within(point, 0x20D0, 0x20FF) || within(point, 0x3099, 0x309A) ||
         within(point, 0xFE00, 0xFE0F) || within(point, 0x1F3FB, 0x1F3FF) || within(point, 0xE0020, 0xE01EF);
}

std::string_view take_character(std::string_view& text) {
  const std::string_view whole = text;
  char32_t last = take_code_point(text);
  bool wants_flag_half = is_flag_half(last);
  while (!text.empty()) {
    std::string_view rest = text;
    const char32_t point = take_code_point(rest);
    const bool joined = last == kJoiner && point >= 0x80;
    if (!joined && !is_modifier(point) && !(wants_flag_half && is_flag_half(point))) break;
    wants_flag_half = false;
    last = point;
    text = rest;
  }
  return whole.substr(0, whole.size() - text.size());
}

bool is_one_character(std::string_view text) {
  return !text.empty() && !take_character(text).empty() && text.empty();
}

std::string fold_case(std::string_view text) {
  std::string folded;
  while (!text.empty()) append_code_point(folded, to_lower(take_code_point(text)));
  return folded;
}

std::optional<std::string> canonical_number(std::string_view text) {
  const bool negative = text.starts_with('-');
  take(text, "+-");
  const std::string_view whole = take_digits(text);
  const bool has_point = take(text, ".");
  const std::string_view fraction = take_digits(text);
  if ((whole.empty() && fraction.empty()) || (whole.size() > 1 && whole.front() == '0')) return std::nullopt;
  int exponent = 0;
  if (take(text, "eE")) {
    const bool down = text.starts_with('-');
    if (!take(text, "+-") && !has_point) return std::nullopt;
    const std::string_view digits = take_digits(text);
    if (std::from_chars(digits.data(), digits.data() + digits.size(), exponent).ec != std::errc() ||
        exponent > 40)
      return std::nullopt;
    if (down) exponent = -exponent;
  }
  if (!text.empty()) return std::nullopt;
  std::string number = place_point(std::string(whole).append(fraction), std::ssize(whole) + exponent);
  if (negative && number != "0") number.insert(number.begin(), '-');
  return number;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text.front());
    const char32_t point = take_code_point(text);
    if (point == kInvalid || (point < 0x80 && is_control(point))) {
      safe += fmt::format("\\x{:02x}", byte);
    } else if (is_control(point)) {
      safe += fmt::format("\\u{:04x}", static_cast<unsigned>(point));
    } else {
      append_code_point(safe, point);
    }
  }
  return safe;
}

std::string quote(std::string_view text) {
  std::string_view rest = text;
  for (int i = 0; i < 60 && !rest.empty(); ++i) take_code_point(rest);
  return fmt::format("\"{}{}\"", printable(text.substr(0, text.size() - rest.size())),
                     rest.empty() ? "" : "...");
}

std::string json_string(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    if (is_control(point)) {
      json += fmt::format("\\u{:04x}", static_cast<unsigned>(point));
      continue;
    }
    if (point == '"' || point == '\\') json += '\\';
    append_code_point(json, point);
  }
  json += '"';
  return json;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace minpaint::formats
