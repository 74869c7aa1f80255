#include "formats/input.hpp"

#include <algorithm>
#include <array>

#include "formats/fail.hpp"
#include "formats/input_limits.hpp"
#include "formats/text.hpp"

namespace minpaint::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t kChunkBytes = std::size_t{1} << 16;

// Windows-1252 differs from Unicode's first 256 points only from 0x80 to 0x9F.
constexpr std::u16string_view kWindows1252 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";

struct Signature {
  std::string_view bytes;
  int unit_bytes;
  bool big_endian;
};

constexpr std::array<Signature, 5> kByteOrderMarks = {{{"\xFF\xFE\0\0"sv, 4, false},
                                                       {"\0\0\xFE\xFF"sv, 4, true},
                                                       {"\xFF\xFE", 2, false},
                                                       {"\xFE\xFF", 2, true},
                                                       {"\xEF\xBB\xBF", 1, false}}};

void refuse_binary(std::string_view head) {
  if (head.starts_with("PK\3\4") || head.starts_with("\xD0\xCF\x11\xE0"))
    fail("the input is a workbook or an archive: save the board as CSV or text");
  if (head.starts_with("\x1F\x8B")) fail("the input is compressed: unpack it first");
  if (head.starts_with("\x89PNG") || head.starts_with("\xFF\xD8\xFF") || head.starts_with("GIF8"))
    fail("the input is a picture, where text was expected");
}

// In GBK, Big5 or Shift JIS each cell is two bytes, and Windows-1252 would make two cells of it.
bool looks_double_byte(std::string_view text) {
  std::size_t pairs = 0;
  std::size_t others = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((text[i] & 0x80) == 0) {
      others += static_cast<int>(is_letter(text[i]));
    } else if (i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) >= 0x40) {
      ++pairs;
      ++i;
    } else {
      return false;
    }
  }
  return pairs > others;
}

std::string from_windows_1252(std::string_view bytes) {
  if (looks_double_byte(bytes)) fail("the input is in an encoding that cannot be told: save it as UTF-8");
  std::string text;
  for (const unsigned char byte : bytes)
    append_code_point(text, byte >= 0x80 && byte < 0xA0 ? kWindows1252[byte - 0x80] : byte);
  return text;
}

// Decodes the whole characters of UTF-16 or UTF-32 at the start of `bytes`, and removes them.
std::string take_wide(std::string_view& bytes, std::size_t width, bool big_endian) {
  const auto unit_at = [&](std::size_t at) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i)
      unit = unit << 8 | static_cast<unsigned char>(bytes[at + (big_endian ? i : width - 1 - i)]);
    return unit;
  };
  std::string text;
  while (bytes.size() >= width) {
    char32_t point = unit_at(0);
    if (width == 2 && point >> 10 == 0xD800 >> 10) {
      if (bytes.size() < 4) break;
      if (unit_at(2) >> 10 == 0xDC00 >> 10) point = 0x10000 + ((point & 0x3FF) << 10 | (unit_at(2) & 0x3FF));
      bytes.remove_prefix(2);
    }
    if (point >> 11 == 0xD800 >> 11 || point > 0x10FFFF) fail("the input is not valid UTF-{}", width * 8);
    bytes.remove_prefix(width);
    append_code_point(text, point);
  }
  return text;
}

// The length of `bytes` without a last UTF-8 character that may be incomplete.
std::size_t whole_characters(std::string_view bytes) {
  for (std::size_t back = 1; back <= 3 && back <= bytes.size(); ++back) {
    const auto byte = static_cast<unsigned char>(bytes[bytes.size() - back]);
    if (byte >= 0xC0) return bytes.size() - back;
    if (byte < 0x80) break;
  }
  return bytes.size();
}

}  // namespace

Source source_of(std::string_view bytes) {
  return {[bytes](std::span<char> into) mutable {
            const std::size_t count = bytes.copy(into.data(), into.size());
            bytes.remove_prefix(count);
            return count;
          },
          bytes.size()};
}

bool Input::extend() {
  text_.erase(0, start_);
  start_ = 0;
  const std::size_t before = text_.size();
  if (before > kMostBytes) fail_at(line_, "a board may take at most {} MiB of text", kMostBytes >> 20);
  while (text_.size() == before && !ended_) {
    read_more();
    if (unit_bytes_ == 0) find_encoding();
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
  const double consumed =
      static_cast<double>(bytes_read_) - static_cast<double>(ahead().size() * unit_bytes_);
  return std::clamp(consumed / static_cast<double>(source_.size), 0.0, 1.0);
}

void Input::read_more() {
  chunk_.resize(source_.size == 0 ? kChunkBytes : std::min(kChunkBytes, source_.size));
  const std::size_t count = source_.read(chunk_);
  raw_.append(chunk_, 0, count);
  bytes_read_ += count;
  ended_ = count == 0;
}

void Input::find_encoding() {
  while (raw_.size() < 4 && !ended_) read_more();
  refuse_binary(raw_);
  unit_bytes_ = 1;
  for (const Signature& mark : kByteOrderMarks) {
    if (!raw_.starts_with(mark.bytes)) continue;
    raw_.erase(0, mark.bytes.size());
    unit_bytes_ = mark.unit_bytes;
    big_endian_ = mark.big_endian;
    return;
  }
  // Without a mark, UTF-16 shows by the zero halves of its ASCII characters.
  if (raw_.size() >= 4 && (raw_[0] == 0) != (raw_[1] == 0) && (raw_[0] == 0) == (raw_[2] == 0) &&
      (raw_[1] == 0) == (raw_[3] == 0)) {
    unit_bytes_ = 2;
    big_endian_ = raw_[0] == 0;
  }
}

void Input::decode() {
  std::string_view rest = raw_;
  if (unit_bytes_ > 1) {
    append(take_wide(rest, unit_bytes_, big_endian_));
    if (ended_ && !rest.empty()) fail("the input is cut short in a UTF-{} character", unit_bytes_ * 8);
  } else {
    const std::string_view bytes = rest.substr(0, ended_ ? rest.size() : whole_characters(rest));
    if (is_ascii(bytes) || is_utf8(bytes)) {
      append(bytes);
    } else {
      append(from_windows_1252(bytes));
      guessed_encoding_ = true;
    }
    rest.remove_prefix(bytes.size());
  }
  raw_.erase(0, raw_.size() - rest.size());
}

void Input::append(std::string_view utf8) {
  if (contains(utf8, "\0"sv)) fail("the input is not text: it holds zero bytes");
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
