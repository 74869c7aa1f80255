#pragma once

#include <algorithm>
#include <optional>

#include "formats/cell_kinds.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {

/// Walks through source code in any of the usual languages. It never rests on a space, a comment or a prompt.
class CodeCursor {
 public:
  CodeCursor(std::string_view text, std::size_t line) : rest_(text), line_start_(text.data()), line_(line) {
    skip(0);
  }

  std::string_view rest() const { return rest_; }
  char peek() const { return rest_.empty() ? '\0' : rest_.front(); }
  std::size_t line() const { return line_; }
  std::size_t column() const { return rest_.data() - line_start_; }
  bool starts_line() const { return line_ != last_line_; }
  /// The last character that was taken, and its line.
  char last() const { return last_; }
  std::size_t last_line() const { return last_line_; }

  /// Returns whether there was anything to skip.
  bool skip(std::size_t count) {
    if (count > 0) last_ = rest_[count - 1];
    advance(count);
    if (count > 0) last_line_ = line_;
    while (const std::size_t blanks = blank_length()) advance(std::min(blanks, rest_.size()));
    return count > 0;
  }
  bool take(std::string_view mark) { return rest_.starts_with(mark) && skip(mark.size()); }

  /// A name such as `np.array`, a number or a hex color; or nothing. Subscripts such as `[3][3]` are skipped.
  std::string_view take_word() {
    const auto is_part = [&](std::size_t at) {
      const char c = rest_[at];
      if (c == '\'') return at > 0 && at + 1 < rest_.size() && is_letter(rest_[at + 1]);  // As in "it's".
      return is_digit(c) || is_letter(c) || (c & 0x80) != 0 || is_one_of(c, "_.+-!#$");
    };
    std::size_t end = 0;
    while (end < rest_.size() && is_part(end)) ++end;
    const std::string_view word = rest_.substr(0, end);
    while (end > 0 && rest_.substr(end).starts_with('[')) {
      const std::size_t close = rest_.substr(0, end + 40).find_first_of("[],\"'\n", end + 1);
      if (close == std::string_view::npos || rest_[close] != ']') break;
      end = close + 1;
    }
    skip(end);
    return word;
  }

  /// What stands between the quote at the cursor and its like, if that is on the same line.
  std::optional<std::string_view> take_string() {
    for (std::size_t end = 1; end < rest_.size() && rest_[end] != '\n'; end += rest_[end] == '\\' ? 2 : 1) {
      const std::string_view body = rest_.substr(1, end - 1);
      if (rest_[end] == rest_.front() && skip(end + 1)) return body;
    }
    return std::nullopt;
  }

 private:
  void advance(std::size_t count) {
    line_ += std::ranges::count(rest_.substr(0, count), '\n');
    if (const std::size_t end = rest_.substr(0, count).rfind('\n'); end < count)
      line_start_ = &rest_[end] + 1;
    rest_.remove_prefix(count);
  }

  std::size_t blank_length() const {
    if (rest_.empty() || is_digit(peek())) return 0;
    if (is_space(peek()) || peek() == '\x1A' || rest_.starts_with("\\[") || rest_.starts_with("\\]"))
      return 1;
    if (rest_.starts_with(R"(""")") || rest_.starts_with("'''") || rest_.starts_with("```")) return 3;
    if (rest_.starts_with("**")) return is_digit(last_) && rest_.size() > 2 && is_digit(rest_[2]) ? 0 : 2;
    if (peek() == '#' || rest_.starts_with("/*") || rest_.starts_with("//")) return comment_length();
    // The prompts of a session, or the ">" of a quotation. NumPy's row of dots has nothing after it.
    if (!starts_line() || peek() == '>') return starts_line() ? 1 : 0;
    if (rest_.starts_with("In [") || rest_.starts_with("Out[") || rest_.starts_with("...:"))
      return rest_.substr(0, 12).find(':') + 1;
    return rest_.starts_with("... ") && trim(rest_.substr(4, 80), " ").find_first_of("[]({\"'") == 0 ? 3 : 0;
  }

  // A link or "#f00" is none. An editor's plugin puts a problem's examples in one: then only its marks count.
  std::size_t comment_length() const {
    const std::string_view end = rest_.starts_with("/*") ? "*/" : "\n";
    const std::string_view head =
        rest_.substr(0, std::min<std::size_t>(rest_.substr(0, 4096).find(end), 4096));
    if (peek() == '/' && column() > 0 && line_start_[column() - 1] == ':') return 0;
    if (is_hex_color(head.substr(0, head.find_first_of(" \t,]})")))) return 0;
    const bool has_example = contains(head, "Input:") || contains(head, "Output:") ||
                             contains(head, "输入:") || contains(head, "输出:");
    if (has_example && starts_line()) return head.find_first_not_of("/*#");
    return std::min(rest_.find(end, end.size()), rest_.size()) + end.size();
  }

  std::string_view rest_;
  const char* line_start_;
  std::size_t line_;
  std::size_t last_line_ = 0;
  char last_ = '\0';
};

}  // namespace minpaint::formats
