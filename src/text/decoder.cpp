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

// The length of `bytes` without a last UTF-8 character that may be incomplete.
std::size_t whole_characters(std::string_view bytes) {
  for (std::size_t back = 1; back <= 3 && back <= bytes.size(); ++back) {
    const auto byte = static_cast<unsigned char>(bytes[bytes.size() - back]);
    if (byte >= 0xC0) return bytes.size() - back;
    if (byte < 0x80) break;
  }
  return bytes.size();
}

std::string_view take_utf8(std::string_view& bytes, bool is_last) {
  const std::string_view whole = bytes.substr(0, is_last ? bytes.size() : whole_characters(bytes));
  if (!is_ascii(whole) && !is_utf8(whole))
    fail_as("encoding", "the input is not UTF-8: save it as that, or give its encoding, such as {}, {} or {}",
            option("encoding", contains(whole, "\0"sv) ? "utf-16le" : "windows-1252"),
            option("encoding", "gbk"), option("encoding", "cp932"));
  bytes.remove_prefix(whole.size());
  return whole;
}

}  // namespace

void require_encoding(const std::string& name, std::string_view subject) {
  // After a slash come requests to drop or change characters.
  if (name.empty() || contains(name, "/") || !converter_from(name))
    fail("{} must name an encoding, such as utf-8, utf-16le, windows-1252, gbk or cp932; not {}", subject,
         quote(name));
}

std::string_view Decoder::take(std::string_view& bytes, bool is_last) {
  if (!std::exchange(started_, true)) start(bytes);
  if (!converter_) return take_utf8(bytes, is_last);
  text_.clear();
  if (!convert(converter_.get(), bytes, is_last, text_))
    fail_as("encoding", "the input is not valid {}: give its true {}", printable(encoding_),
            option("encoding"));
  if (is_last && !bytes.empty())
    fail_as("encoding", "the input is cut short in a {} character", printable(encoding_));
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

}  // namespace minpaint
