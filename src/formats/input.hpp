#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "text/decoder.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::formats {

// What the readers accept for one board. A batch may hold any number of boards.
inline constexpr std::size_t kMostBytes = std::size_t{1} << 30;
inline constexpr std::size_t kMostCells = 400'000'000;
inline constexpr std::size_t kMostRows = 10'000'000;
inline constexpr std::size_t kMostColors = 4'000'000;
inline constexpr std::size_t kMostNesting = 64;

/// Where bytes come from.
struct Source {
  /// Fills some of the span and returns how much; 0 at the end.
  std::function<std::size_t(std::span<char>)> read;
  /// The total, if it is known. It serves estimates, and saves copying.
  std::size_t size = 0;
  /// The text was typed or passed as a string, so no encoding that is given for files applies to it.
  bool is_typed = false;
};

/// A source over `bytes`, which must outlive it.
Source source_of(std::string_view bytes);

/// A note or an error about a line of the input.
template <class... Args>
Diagnostic coded_at(std::size_t line, std::string_view code, fmt::format_string<Args...> words,
                    Args&&... args) {
  return coded(code, fmt::format(words, std::forward<Args>(args)...), line);
}

/// For the text of a board that starts on `line`.
void require_room(std::size_t bytes, std::size_t line);

/// A window onto a source, as UTF-8 with "\n" line ends, whatever the source's encoding and line ends.
/// It asks the source for no more than the caller needs, so a program can send a board and await the answer.
/// A view that it returns lasts until the next call.
class Input {
 public:
  /// `encoding` is as for a `Decoder`.
  explicit Input(Source source, const std::string& encoding = {})
      : source_(std::move(source)), decoder_(source_.is_typed ? "" : encoding) {}

  /// The text that has arrived and is not yet consumed.
  std::string_view ahead() const { return std::string_view(text_).substr(start_); }
  /// The same, once it has `count` bytes or all that there are. Throws `InputError` for bytes that are not
  /// text.
  std::string_view look_ahead(std::size_t count);
  void consume(std::size_t count);
  /// Extends `ahead` until it has a line end at or after `from`, and returns its place; `npos` if none comes.
  std::size_t find_line_end(std::size_t from = 0);
  /// The next line, without its end.
  std::optional<std::string_view> peek_line();
  std::optional<std::string_view> take_line();
  std::string_view take_all();

  /// The number of the line that `ahead` starts on, from 1.
  std::size_t line() const { return line_; }
  std::size_t source_size() const { return source_.size; }
  /// From 0 to 1, roughly, if the source's size is known.
  std::optional<double> fraction_consumed() const;

 private:
  bool extend();
  void append(std::string_view utf8);

  Source source_;
  Decoder decoder_;
  std::string raw_;  // Read, and not yet decoded.
  std::string text_;
  std::size_t start_ = 0;
  std::size_t line_ = 1;
  std::size_t bytes_read_ = 0;
  bool ended_ = false;
  std::size_t held_returns_ = 0;  // "\r\r\n" is one line end, so a "\r" waits for what follows.
};

}  // namespace minpaint::formats
