#include "text/escape.hpp"

#include <fmt/format.h>

#include "text/unicode.hpp"

namespace minpaint {
namespace {

// Also the marks that reorder or break the text around them.
bool is_control(char32_t point) {
  return point < 0x20 || (point >= 0x7F && point <= 0x9F) || (point >= 0x2028 && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x2069);
}

}  // namespace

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

}  // namespace minpaint
