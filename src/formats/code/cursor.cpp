#include "formats/code/cursor.hpp"

#include <algorithm>
#include <array>

#include "formats/cell_kinds.hpp"
#include "formats/json/parser.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

// Word processors and phones curl quotes, and not always the right way.
constexpr std::array<std::array<std::string_view, 3>, 3> kQuotes = {
    {{"\"", "“", "”"}, {"'", "‘", "’"}, {"`", "`", "`"}}};
constexpr std::array<std::string_view, 4> kOtherSpaces = {"\u00A0", "\u3000", "\uFEFF", "\u200B"};

template <class Marks>
std::size_t length_of_first(std::string_view text, const Marks& marks) {
  for (const std::string_view mark : marks) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

bool starts_with_quote(std::string_view text) {
  return std::ranges::any_of(kQuotes, [&](const auto& marks) { return length_of_first(text, marks) > 0; });
}

bool starts_word_part(std::string_view text) {
  const char c = text.front();
  if ((c & 0x80) == 0) return is_digit(c) || is_letter(c) || is_one_of(c, "_.+-!#$");
  return !starts_with_quote(text) && length_of_first(text, kOtherSpaces) == 0;
}

bool starts_hex_color(std::string_view text) {
  const std::string_view head = text.substr(0, 10);
  return is_hex_color(head.substr(0, head.find_first_of(" \t\n,]})")));
}

// The escapes that these languages share are JSON's.
std::string unescaped(std::string_view body, std::size_t line) {
  std::string json = "\"";
  for (std::size_t i = 0; i < body.size(); ++i) {
    const bool escapes = body[i] == '\\';
    if (escapes) ++i;
    if (body[i] == '"' || (escapes && !is_one_of(body[i], "'`"))) json += '\\';
    json += body[i];
  }
  try {
    return std::string(parse_json(json + '"').root().text());
  } catch (const InputError&) {
    fail_at(line, "{} has an escape that is not understood", quote(body));
  }
}

}  // namespace

std::size_t CodeCursor::line() {
  line_ += std::ranges::count(std::string_view(counted_, rest_.data() - counted_), '\n');
  counted_ = rest_.data();
  return line_;
}

CodeCursor& CodeCursor::skip_blanks() {
  while (!rest_.empty()) {
    const char c = rest_.front();
    std::size_t count = 0;
    if (is_space(c) || c == '\x1A') {
      count = 1;
    } else if ((c & 0x80) != 0) {
      count = length_of_first(rest_, kOtherSpaces);
    } else if (rest_.starts_with("//") || (c == '#' && !starts_hex_color(rest_))) {
      count = rest_.find('\n');
    } else if (rest_.starts_with("/*")) {
      count = std::min(rest_.find("*/", 2), rest_.size()) + 2;
    }
    if (count == 0) break;
    skip(std::min(count, rest_.size()));
  }
  return *this;
}

void CodeCursor::skip_subscripts() {
  while (peek() == '[') {
    const std::string_view head = rest_.substr(0, 64);
    std::size_t end = 1;
    for (int depth = 1; depth > 0; ++end) {
      if (end == head.size() || is_one_of(head[end], ",\"'") ||
          (head[end] == '[' && !is_letter(head[end - 1])))
        return;
      depth += static_cast<int>(head[end] == '[') - static_cast<int>(head[end] == ']');
    }
    skip(end);
  }
}

bool CodeCursor::take(char mark) {
  if (skip_blanks().peek() != mark) return false;
  skip(1);
  return true;
}

std::string_view CodeCursor::take_word() {
  const std::string_view start = rest_;
  while (!rest_.empty() && starts_word_part(rest_)) skip(1);
  return start.substr(0, start.size() - rest_.size());
}

bool CodeCursor::at_quote() const {
  return !is_digit(peek()) && starts_with_quote(rest_);
}

std::string CodeCursor::take_string() {
  const auto& marks =
      *std::ranges::find_if(kQuotes, [&](const auto& each) { return length_of_first(rest_, each) > 0; });
  skip(length_of_first(rest_, marks));
  std::size_t end = 0;
  for (; end < rest_.size() && rest_[end] != '\n'; end += rest_[end] == '\\' ? 2 : 1) {
    const std::size_t closing = length_of_first(rest_.substr(end), marks);
    if (closing == 0) continue;
    const std::string_view body = rest_.substr(0, end);
    skip(end + closing);
    return contains(body, "\\") ? unescaped(body, line()) : std::string(body);
  }
  fail_at(line(), "a quote is not closed");
}

std::optional<std::string> CodeCursor::take_string_if_closed() {
  try {
    return take_string();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace minpaint::formats
