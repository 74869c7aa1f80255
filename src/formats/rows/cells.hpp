#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "formats/names.hpp"

// How one line of typed text divides into cells.
namespace minpaint::formats {

struct Line {
  std::string_view text;
  std::size_t number = 0;
  bool after_blank = false;
};

/// What stands between cells. A delimiter has its own character as its value.
enum class Separator : std::uint8_t {
  none = 0,
  spaces = ' ',
  tab = '\t',
  comma = ',',
  semicolon = ';',
  bar = '|'
};

inline bool is_delimiter(Separator separator) {
  return separator != Separator::none && separator != Separator::spaces;
}

/// Judges by the last lines, since the first may be a title.
Separator find_separator(std::span<const Line> lines, Format format);

/// Gives a line's cells in turn, without the quotes and spaces around them. Only a delimiter makes empty
/// ones.
class CellCursor {
 public:
  CellCursor(std::string_view line, Separator separator);
  std::optional<std::string_view> next();

 private:
  std::optional<std::string_view> take_quoted();

  std::string_view rest_;
  Separator separator_;
  bool ended_ = false;
  bool may_be_quoted_ = true;
};

/// A line's `count` of cells, of which those outside [first, end) are empty.
struct CellSpan {
  std::size_t count = 0;
  std::size_t first = 0;
  std::size_t end = 0;
};
CellSpan extent_of(std::string_view line, Separator separator);

/// A line of characters without its indent, and without quotes around the whole.
std::string_view bare_row(std::string_view line);
bool is_comment(std::string_view line);
/// Whether a line holds nothing but separators, as a spreadsheet saves an empty row.
bool is_empty_row(std::string_view line);
bool is_hex_color(std::string_view cell);

}  // namespace minpaint::formats
