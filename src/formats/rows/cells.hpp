#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

// How one line of typed text divides into cells.
namespace minpaint::formats {

/// What stands between cells: nothing, any spaces, or a delimiter.
struct Separator {
  std::string_view mark;
  bool holds_groups = false;  ///< Among characters, "[R]", ":red_square:" and "红色" are one cell each.

  bool is_none() const { return mark.empty(); }
  bool is_spaces() const { return mark == " "; }
  bool is_delimiter() const { return !is_none() && !is_spaces(); }
  bool is_usual() const;
};

inline constexpr std::array<Separator, 8> kUsualSeparators = {
    {{"\t"}, {";"}, {","}, {"|"}, {"│"}, {"┃"}, {"║"}, {" "}}};

/// Gives a line's cells in turn, without the spaces, quotes or marker around them. Quotes and brackets hold a
/// cell together. Only a delimiter makes empty ones.
class CellCursor {
 public:
  CellCursor(std::string_view line, Separator separator);
  std::optional<std::string_view> next();

 private:
  bool ends_cell(std::size_t at) const;
  std::size_t quoted_length();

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
CellSpan span_of(std::string_view line, Separator separator);
/// The first few hundred cells that are not empty.
std::vector<std::string_view> some_cells(std::string_view line, Separator separator);

/// The first of the usual separators that a line has outside quotes and brackets.
Separator usual_separator(std::string_view line);
/// How many cells that gives it, up to its last that is not empty.
std::size_t width_of(std::string_view line);
/// The numbers on a line such as "4 5", "4x5" or "4". Empty for any other line.
std::vector<std::size_t> size_numbers(std::string_view line);

bool is_comment(std::string_view line);
/// A comment that cannot be a row, as "# . #" can.
bool is_sure_comment(std::string_view line);
/// Whether a line holds nothing but separators, as a spreadsheet saves an empty row.
bool is_empty_row(std::string_view line);

}  // namespace minpaint::formats
