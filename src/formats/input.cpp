#include "formats/input.hpp"

#include <algorithm>

#include "formats/foreign.hpp"
#include "formats/input_limits.hpp"
#include "text/diagnostic.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kChunkBytes = std::size_t{1} << 16;

}  // namespace

Source source_of(std::string_view bytes) {
  return {[bytes](std::span<char> into) mutable {
            const std::size_t count = bytes.copy(into.data(), into.size());
            bytes.remove_prefix(count);
            return count;
          },
          bytes.size()};
}

void refuse_long_text(std::size_t line) {
  throw Refusal(
      coded("too-large", fmt::format("a board may take at most {} MiB of text", kMostBytes >> 20), line));
}

bool Input::extend() {
  text_.erase(0, start_);
  start_ = 0;
  const std::size_t before = text_.size();
  if (before > kMostBytes) refuse_long_text(line_);
  while (text_.size() == before && !ended_) {
    read_more();
    decode();
  }
  return text_.size() > before;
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

std::optional<std::string_view> Input::take_line() {
  const std::size_t end = find_line_end();
  if (ahead().empty()) return std::nullopt;
  const std::string_view line = ahead().substr(0, end);
  start_ = std::min(start_ + line.size() + 1, text_.size());
  ++line_;
  return line;
}

std::string_view Input::take_all() {
  while (extend()) {
  }
  const std::string_view all = ahead();
  consume(all.size());
  return all;
}

std::optional<double> Input::fraction_consumed() const {
  if (source_.size == 0) return std::nullopt;
  const double unconsumed = static_cast<double>(ahead().size()) / static_cast<double>(bytes_decoded_ + 1);
  return std::clamp((1 - unconsumed) * static_cast<double>(bytes_read_) / static_cast<double>(source_.size),
                    0.0, 1.0);
}

void Input::read_more() {
  chunk_.resize(source_.size == 0 ? kChunkBytes : std::min(kChunkBytes, source_.size));
  const std::size_t count = source_.read(chunk_);
  raw_.append(chunk_, 0, count);
  bytes_read_ += count;
  ended_ = count == 0;
}

void Input::decode() {
  if (!std::exchange(started_, true)) {
    while (raw_.size() < 4 && !ended_) read_more();
    refuse_foreign_file(raw_);
  }
  std::string_view rest = raw_;
  const std::string_view text = decoder_.take(rest, ended_);
  bytes_decoded_ += text.size();
  append(text);
  raw_.erase(0, raw_.size() - rest.size());
}

void Input::append(std::string_view utf8) {
  if (contains(utf8, "\0"sv))
    fail_as("encoding", "the input is not text: it holds zero bytes. If it is UTF-16, give {}",
            option("encoding", "utf-16le"));
  while (!utf8.empty()) {
    const std::string_view piece = utf8.substr(0, utf8.find('\r'));
    if (!piece.empty()) {
      if (piece.front() != '\n') text_.append(held_returns_, '\n');
      held_returns_ = 0;
      text_ += piece;
    }
    if (piece.size() < utf8.size()) ++held_returns_;
    utf8.remove_prefix(std::min(piece.size() + 1, utf8.size()));
  }
}

}  // namespace minpaint::formats
