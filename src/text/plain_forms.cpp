#include "text/plain_forms.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint {

std::string tidied(std::string_view text, Tidy what) {
  constexpr std::u32string_view kInvisible = U"\uFEFF\u200B\u200E\u200F\u2060";
  constexpr std::u32string_view kMarks = U"、“”【】−\u00A0\u3000\u202F";
  constexpr std::string_view kPlainMarks = ",\"\"[]-   ";
  std::string plain;
  while (!text.empty()) {
    const char32_t point = take_code_point(text);
    const auto narrow = static_cast<char>(point - U'！' + '!');
    if (point >= U'！' && point <= U'～' &&
        (what == Tidy::all || (!is_letter(narrow) && !is_digit(narrow)))) {
      plain += narrow;
    } else if (const std::size_t mark = kMarks.find(point); mark != std::u32string_view::npos) {
      plain += kPlainMarks[mark];
    } else if (what == Tidy::punctuation && (point == U'‘' || point == U'’')) {
      plain += '\'';
    } else if (point >= 0x2000 && point <= 0x200A) {
      plain += ' ';
    } else if (kInvisible.find(point) == std::u32string_view::npos) {
      append_code_point(plain, point);
    }
  }
  return what == Tidy::all ? composed(plain) : plain;
}

}  // namespace minpaint
