#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace minpaint::formats {

/// Walks through source code in any of the usual languages.
class CodeCursor {
 public:
  CodeCursor(std::string_view text, std::size_t first_line)
      : rest_(text), counted_(text.data()), line_(first_line) {}

  std::string_view rest() const { return rest_; }
  bool at_end() const { return rest_.empty(); }
  /// 0 at the end.
  char peek() const { return rest_.empty() ? '\0' : rest_.front(); }
  std::size_t line();
  /// Up to `most` bytes of it.
  std::string_view rest_of_line(std::size_t most) const {
    return rest_.substr(0, std::min(most, rest_.substr(0, most).find('\n')));
  }

  void skip(std::size_t count) { rest_.remove_prefix(count); }
  /// Skips spaces and comments.
  CodeCursor& skip_blanks();
  /// As in `int grid[3][3]`, `new int[][]` and `List[List[int]]`.
  void skip_subscripts();
  /// Skips blanks and then, if it is there, `mark`.
  bool take(char mark);
  /// A name such as `np.array` or `vec!`, a number, or a hex color. Empty if none starts here.
  std::string_view take_word();
  bool at_quote() const;
  /// A string in any quotes, with its escapes undone. Call it `at_quote`.
  std::string take_string();
  /// The same, but gives nothing where prose has a stray quote.
  std::optional<std::string> take_string_if_closed();

 private:
  std::string_view rest_;
  const char* counted_;  // `line_` is right here.
  std::size_t line_;
};

}  // namespace minpaint::formats
