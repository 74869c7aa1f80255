#include "formats/input.hpp"

#include <algorithm>

#include "formats/foreign.hpp"

namespace minpaint::formats {

Source source_of(std::string_view bytes) {
  return {[bytes](std::span<char> into) mutable {
            const std::size_t count = bytes.copy(into.data(), into.size());
            bytes.remove_prefix(count);
            return count;
          },
          bytes.size()};
}

void require_room(std::size_t bytes, std::size_t line) {
  if (bytes > kMostBytes)
    throw Refusal(coded_at(line, "too-large", "a board may take at most {} MiB of text", kMostBytes >> 20));
}

bool Input::extend() {
  text_.erase(0, std::exchange(start_, 0));
  const std::size_t before = text_.size();
  require_room(before, line_);
  while (text_.size() == before && !ended_) {
    const std::size_t held = raw_.size();
    raw_.resize(held + std::min<std::size_t>(1 << 16, source_.size == 0 ? SIZE_MAX : source_.size));
    raw_.resize(held + source_.read(std::span(raw_).subspan(held)));
    bytes_read_ += raw_.size() - held;
    ended_ = raw_.size() == held;
    if (bytes_read_ < 4 && !ended_) continue;  // A byte order mark may take so many.
    if (bytes_read_ == raw_.size()) refuse_foreign_file(raw_);
    std::string_view rest = raw_;
    append(decoder_.take(rest, ended_));
    raw_.erase(0, raw_.size() - rest.size());
  }
  return text_.size() > before;
}

std::string_view Input::look_ahead(std::size_t count) {
  while (ahead().size() < count && extend()) continue;
  return ahead();
}

void Input::consume(std::size_t count) {
  line_ += std::ranges::count(ahead().substr(0, count), '\n');
  start_ += count;
}

std::size_t Input::find_line_end(std::size_t from) {
  while (true) {
    const std::size_t end = ahead().find('\n', from);
    from = std::max(from, ahead().size());
    if (end != std::string_view::npos || !extend()) return end;
  }
}

std::optional<std::string_view> Input::peek_line() {
  const std::size_t end = find_line_end();
  return ahead().empty() ? std::nullopt : std::optional(ahead().substr(0, end));
}

std::optional<std::string_view> Input::take_line() {
  const std::optional<std::string_view> line = peek_line();
  if (line) start_ = std::min(start_ + line->size() + 1, text_.size()), ++line_;
  return line;
}

std::string_view Input::take_all() {
  const std::string_view all = look_ahead(SIZE_MAX);
  consume(all.size());
  return all;
}

std::optional<double> Input::fraction_consumed() const {
  const auto consumed = static_cast<double>(bytes_read_ - std::min(bytes_read_, ahead().size()));
  if (source_.size == 0) return std::nullopt;
  return std::min(consumed / static_cast<double>(source_.size), 1.0);
}

void Input::append(std::string_view utf8) {
  if (utf8.find('\0') != std::string_view::npos)
    fail_as("encoding", "the input is not text: it holds zero bytes. If it is UTF-16, give {}",
            option("encoding", "utf-16le"));
  while (!utf8.empty()) {
    const std::string_view piece = utf8.substr(0, utf8.find('\r'));
    if (piece.starts_with('\n')) held_returns_ = 0;
    if (!piece.empty()) text_.append(std::exchange(held_returns_, 0), '\n').append(piece);
    if (piece.size() < utf8.size()) ++held_returns_;
    utf8.remove_prefix(std::min(piece.size() + 1, utf8.size()));
  }
}

}  // namespace minpaint::formats
