#pragma once

#include "formats/plausibility.hpp"
#include "formats/rows/cells.hpp"

// A reading of typed text: which margins come off its lines, which are rows, and what parts their cells.
namespace minpaint::formats {

struct Line {
  enum class Gap : std::uint8_t { none, blank, comment, rule, double_rule };

  std::string_view whole;
  std::size_t number = 0;
  Gap gap = Gap::none;            ///< What stood just above it.
  std::string_view text = whole;  ///< Without its margins. Null if it lacks one, and so is no row.
};

/// The pieces of a line between the marks.
std::vector<Line> pieces_between(const Line& line, std::string_view mark);

/// A board's lines with some margins taken off.
struct Trimmed {
  std::vector<Line> lines;
  int cost = 0;
  std::vector<std::string_view> labels;  ///< Of each line, if they were taken off.
};
/// Adds every way to take margins off the first of `ways`.
void add_trimmings(std::vector<Trimmed>& ways, bool has_size);

/// Where the cells are.
struct Table {
  std::span<const Line> rows;
  Separator separator;
  std::size_t first_column = 0;
  std::size_t width = 0;
  Tiling tiling = Tiling::square;

  Cut cut() const {
    if (separator.is_none()) return Cut::characters;
    return separator.is_spaces() ? Cut::spaces : Cut::delimiters;
  }
};
/// One color may have several spellings, which `notes` tells of. If each cell is one of `bytes`, which hold
/// the table's text, they become the board's own. Throws `InputError`.
Board board_of(const Table& table, const ReadOptions& options, std::vector<Diagnostic>& notes,
               std::vector<std::uint8_t>* bytes = nullptr);

/// What a line above or below the rows has to be.
enum class Role : std::uint8_t {
  filler,   ///< An empty row, a comment or closing quotes.
  size,     ///< "4 5".
  header,   ///< "A B C D".
  setting,  ///< "Target: B".
  remark,   ///< "Level 4". Those after this cannot be left out.
  other_size,
  row,
};
Role role_of(const Line& line, const Table& table, const std::vector<Color>& palette);
/// A line without what frames it, or the empty cells around it.
std::string_view aside_text(std::string_view line);
/// The size that a line's numbers give a table: its own, in either order; or another, if it is one row.
std::optional<Size> size_given(std::string_view line, std::size_t rows, std::size_t cols);
/// The key and the value of "Target: B", "start = 0,0" or "Moves 5". Both are empty for any other line, and
/// for a target that is unlike the colors of `palette`.
using Setting = std::pair<std::string_view, std::string_view>;
Setting setting_in(std::string_view line, std::span<const Color> palette = {});
/// "Make it all B" and "start at 1 2" cannot be used, and must not be lost. Gives their option, or nothing.
std::string_view setting_spoken_of(std::string_view text, std::span<const Color> palette);

struct Reading {
  Table table;
  std::vector<std::pair<Line, Role>> asides;
  std::vector<Diagnostic> notes;
  std::optional<Board> sample;  ///< Its first rows and columns, if they make a board.
  int cost = 0;
  int flaw = 0;  ///< The part of the cost that is for the board.
  std::optional<Diagnostic> objection;
};
/// `ways` starts with the lines as they stand, and keeps those that the result points to. With `is_trusted`,
/// any board will do. Throws `InputError` if the best reading is no board, or if another is nearly as good.
Reading best_reading(std::vector<Trimmed>& ways, const ReadOptions& options, bool is_trusted);

/// Starts a comment that holds a record's other keys, as JSON.
inline constexpr std::string_view kSettingsMark = "# minpaint {";

/// The lines of one typed board. They are bytes, so that they can become its cells without being copied.
struct Block {
  std::vector<std::uint8_t> bytes;
  std::size_t first_line = 1;

  std::string_view text() const { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
};

/// Throws `InputError` if it is no board, or can be read in two ways.
Record typed_record(Block block, const ReadOptions& options);

/// Several boards, each under its size.
struct Contest {
  std::vector<Entry> cases;
  std::optional<std::size_t> count;  ///< That its first line gives.
};
Contest contest_in(const Block& block, const ReadOptions& options);

inline bool is_closing_zero(std::string_view line) {
  return trim(line) == "0" || trim(line) == "0 0" || trim(line) == "0 0 0";
}

}  // namespace minpaint::formats
