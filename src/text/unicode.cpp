#include "text/unicode.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode_library.hpp"

namespace minpaint {
namespace {

// No script stacks more marks on a letter, and putting a longer stack in order takes quadratic time.
constexpr std::size_t kLongestComposedCluster = 128;

std::string normalized(std::string_view text, bool folds_case) {
  std::string result;
  while (!text.empty()) {
    const std::string_view character = take_character(text);
    const char first = character.front();
    if (character.size() == 1 && is_ascii(character)) {
      result += folds_case && is_letter(first) ? static_cast<char>(first | 0x20) : first;
    } else if (character.size() == 1 || character.size() > kLongestComposedCluster) {
      result += character;
    } else {
      result += unicode_library::normalize(character, folds_case);
    }
  }
  return result;
}

}  // namespace

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_code_point(text) == kInvalid) return false;
  }
  return true;
}

char32_t take_code_point(std::string_view& text) {
  char32_t point = static_cast<unsigned char>(text.front());
  const std::size_t length = point < 0x80 ? 1 : unicode_library::decode(text, point);
  text.remove_prefix(std::max<std::size_t>(length, 1));
  return length == 0 ? kInvalid : point;
}

void append_code_point(std::string& text, char32_t point) {
  if (point < 0x80) {
    text += static_cast<char>(point);
  } else {
    unicode_library::encode(point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF) ? 0xFFFD : point, text);
  }
}

std::string_view take_character(std::string_view& text) {
  const bool is_plain = (text[0] & 0x80) == 0 && (text.size() == 1 || (text[1] & 0x80) == 0);
  std::string_view rest = text;
  const bool is_one_byte = is_plain || take_code_point(rest) == kInvalid;
  const std::string_view character = text.substr(0, is_one_byte ? 1 : unicode_library::cluster_length(text));
  text.remove_prefix(character.size());
  return character;
}

bool is_one_character(std::string_view text) {
  return !text.empty() && !take_character(text).empty() && text.empty();
}

std::string composed(std::string_view text) {
  return normalized(text, false);
}

std::string fold_case(std::string_view text) {
  return normalized(text, true);
}

std::size_t display_width(std::string_view text) {
  constexpr char32_t kAsEmoji = 0xFE0F;
  std::size_t total = 0;
  while (!text.empty()) {
    int width = 0;
    for (std::string_view character = take_character(text); !character.empty();) {
      const char32_t point = take_code_point(character);
      width += point == kAsEmoji ? 2 : unicode_library::width(point);
    }
    total += std::min(width, 2);  // Joined emoji are drawn as one.
  }
  return total;
}

}  // namespace minpaint
