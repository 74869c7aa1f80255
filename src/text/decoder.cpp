#include "text/decoder.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <utility>

#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint {
namespace {

using namespace std::string_view_literals;

constexpr std::array<std::pair<std::string_view, const char*>, 5> kByteOrderMarks = {
    {{"\xFF\xFE\0\0"sv, "UTF-32LE"},
     {"\0\0\xFE\xFF"sv, "UTF-32BE"},
     {"\xFF\xFE", "UTF-16LE"},
     {"\xFE\xFF", "UTF-16BE"},
     {"\xEF\xBB\xBF", ""}}};

// Null for a name that is not known.
std::shared_ptr<void> converter_from(const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return nullptr;
  return {converter, iconv_close};
}

// Stops at the end or at a character that is cut short; or at one that is wrong, and then returns false.
bool convert(void* converter, std::string_view& bytes, bool is_last, std::string& text) {
  constexpr std::size_t kMostGrowth = 12;  // In TSCII one byte is four letters.
  const std::size_t before = text.size();
  std::size_t room = kMostGrowth * (bytes.size() + 1);
  text.resize(before + room);
  char* from = const_cast<char*>(bytes.data());
  char* to = &text[before];
  std::size_t left = bytes.size();
  const bool is_right = iconv(converter, &from, &left, &to, &room) != SIZE_MAX || errno == EINVAL;
  if (is_last) iconv(converter, nullptr, nullptr, &to, &room);  // Some hold a letter back for its accent.
  bytes.remove_prefix(bytes.size() - left);
  text.resize(text.size() - room);
  return is_right;
}

// In GBK, Big5 or Shift JIS each cell is two bytes, and Windows-1252 would make two cells of it.
bool looks_double_byte(std::string_view text) {
  constexpr std::size_t kShortestCutRead = 4096;  // A long read may end within a pair.
  std::size_t pairs = 0;
  std::size_t others = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if ((text[i] & 0x80) == 0) {
      others += static_cast<int>(is_letter(text[i]));
    } else if (i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) >= 0x40) {
      ++pairs;
      ++i;
    } else if (i + 1 < text.size() || text.size() < kShortestCutRead) {
      return false;
    }
  }
  return pairs > others;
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

void require_encoding(const std::string& name, std::string_view subject) {
  // After a slash come requests to drop or change characters.
  if (name.empty() || contains(name, "/") || !converter_from(name))
    fail("{} must name an encoding, such as utf-8, utf-16le, windows-1252, gbk or shift_jis; not {}", subject,
         quote(name));
}

std::string_view Decoder::take(std::string_view& bytes, bool is_last) {
  if (!std::exchange(started_, true)) start(bytes);
  if (!converter_) return take_utf8(bytes, is_last);
  text_.clear();
  if (!convert(converter_.get(), bytes, is_last, text_))
    fail("the input is not valid {}: give its true {}", printable(encoding_), option("encoding"));
  if (is_last && !bytes.empty()) fail("the input is cut short in a {} character", printable(encoding_));
  return text_;
}

void Decoder::start(std::string_view& bytes) {
  for (const auto& [mark, encoding] : kByteOrderMarks) {
    if (!bytes.starts_with(mark)) continue;
    bytes.remove_prefix(mark.size());
    encoding_ = encoding;
    break;
  }
  if (encoding_.empty()) return;
  require_encoding(encoding_, option("encoding"));
  converter_ = converter_from(encoding_);
}

std::string_view Decoder::take_utf8(std::string_view& bytes, bool is_last) {
  const std::string_view all = bytes;
  const std::string_view whole = bytes.substr(0, is_last ? bytes.size() : whole_characters(bytes));
  bytes.remove_prefix(whole.size());
  if (is_ascii(whole) || is_utf8(whole)) return whole;
  const std::shared_ptr<void> windows_1252 = converter_from("WINDOWS-1252");
  std::size_t strays = 0;
  text_.clear();
  for (std::string_view rest = whole; !rest.empty();) {
    // In Windows-1252, "ß" before a quote or a space happens to be UTF-8 too.
    std::string_view after = rest;
    const char32_t point = rest.front() == '\xDF' ? kInvalid : take_code_point(after);
    if (point == kInvalid) {
      std::string_view byte = rest.substr(0, 1);
      if (!windows_1252 || !convert(windows_1252.get(), byte, true, text_))
        append_code_point(text_, static_cast<unsigned char>(rest.front()));  // Five bytes are unassigned.
      after = rest.substr(1);
      ++strays;
    } else {
      append_code_point(text_, point);
    }
    rest = after;
  }
  if (strays > 1 && looks_double_byte(all))
    fail("the input is not UTF-8: save it as that, or give its encoding, as with {}",
         option("encoding", "gbk"));
  used_windows_1252_ = true;
  return text_;
}

}  // namespace minpaint
