#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include "text/unicode_library.hpp"

namespace minpaint::unicode_library {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

std::size_t decode(std::string_view bytes, char32_t& point) {
  utf8proc_int32_t decoded = 0;
  const utf8proc_ssize_t length = utf8proc_iterate(bytes_of(bytes), std::ssize(bytes), &decoded);
  point = decoded;
  return length < 0 ? 0 : length;
}

void encode(char32_t point, std::string& text) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
}

std::size_t cluster_length(std::string_view text) {
  utf8proc_int32_t state = 0;
  char32_t last = 0;
  std::size_t length = decode(text, last);
  for (char32_t next = 0; length < text.size(); last = next) {
    const std::size_t more = decode(text.substr(length), next);
    if (more == 0 || utf8proc_grapheme_break_stateful(last, next, &state)) break;
    length += more;
  }
  return length;
}

std::string normalize(std::string_view text, bool folds_case) {
  // NOLINTNEXTLINE(bugprone-suspicious-enum-usage): the options are bits.
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                                                      (folds_case ? UTF8PROC_CASEFOLD : 0));
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t length = utf8proc_map(bytes_of(text), std::ssize(text), &bytes, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  if (length < 0) throw std::bad_alloc();
  return {bytes, bytes + length};
}

int width(char32_t point) {
  return utf8proc_charwidth(point);
}

}  // namespace minpaint::unicode_library
