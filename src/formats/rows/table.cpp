// From the cells of a table to a board.
#include <algorithm>
#include <cstring>
#include <unordered_map>
#include <utility>

#include "board/tilings.hpp"
#include "formats/board_builder.hpp"
#include "formats/cell_kinds.hpp"
#include "formats/rows/reading.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::uint8_t kUnseen = 0xFE;            // No board of ASCII characters has this many colors.
constexpr std::size_t kMostRemembered = 1 << 16;  // More spellings take longer to look up than to read.

// Numbers the colors of typed cells, where one color may have several spellings.
class Speller {
 public:
  Speller(BoardBuilder& builder, const Table& table, bool match_case, std::vector<Diagnostic>& notes)
      : builder_(builder), table_(table), notes_(notes), match_case_(match_case) {}

  ColorId id_of(std::string_view cell) {
    if (cell.size() == 1) {
      std::optional<ColorId>& id = by_byte_[static_cast<unsigned char>(cell.front())];
      if (!id) id = new_character(cell);
      return *id;
    }
    if (const auto known = by_spelling_.find(cell); known != by_spelling_.end()) return known->second;
    const ColorId id = new_spelling(cell);
    if (by_spelling_.size() < kMostRemembered || cell.empty()) by_spelling_.emplace(cell, id);
    return id;
  }

 private:
  ColorId new_character(std::string_view cell) {
    const char other = static_cast<char>(cell.front() ^ 0x20);
    if (table_.separator.is_none() && static_cast<unsigned char>(cell.front()) <= ' ')
      fail_as("not-a-board", "{} cannot be a cell in a row of characters: a hole is \".\"", quote(cell));
    if (match_case_ || !is_letter(other) || !by_byte_[other])
      return builder_.id_of(cell, is_digit(cell.front()));
    note_case({&other, 1}, cell);
    return id_of({&other, 1});
  }

  ColorId new_spelling(std::string_view cell) {
    if (cell.empty()) {
      notes_.push_back(coded("holes", "empty cells were read as holes"));
      return kHole;
    }
    if (cell.front() == '"' && cell[1] != '"')
      fail_as("not-a-board", "the quote in {} is not closed", quote(cell));
    for (const std::string_view drawn = cell; const CellShape& shape : definition_of(table_.tiling).shapes) {
      if (drawn.starts_with(shape.before) && drawn.ends_with(shape.after))
        cell = drawn.substr(shape.before.size(), drawn.size() - shape.before.size() - shape.after.size());
    }
    std::string name;
    for (std::size_t i = 0; i < cell.size(); i += cell.substr(i).starts_with("\"\"") ? 2 : 1) name += cell[i];
    if (name.size() == 1) return id_of(name);
    if (is_color_code(name) && contains(name, ",")) std::erase(name, ' ');
    // Many spreadsheets write 1.0 as "1,0". But "1,000" may be a thousand, and "1,2;3,4" has two rows.
    std::string decimal = name;
    const std::size_t comma = name.find(',');
    if (comma < name.size() && name.size() - comma != 4 && table_.rows.size() > 1) decimal[comma] = '.';
    if (const auto number = canonical_number(decimal)) return builder_.id_of(*number, true);
    // An emoji comes with or without the mark that asks for its colored form.
    const std::string key = name.substr(0, name.size() - (name.ends_with("\uFE0F") ? 3 : 0));
    const std::string& first =
        first_spellings_.try_emplace(match_case_ ? key : fold_case(key), name).first->second;
    if (first != name && !match_case_) note_case(first, name);
    return builder_.id_of(first, false);
  }

  void note_case(std::string_view first, std::string_view second) {
    if (!std::exchange(noted_case_, true))
      notes_.push_back(coded_at(0, "case", "{} and {} were read as one color; {} keeps them apart",
                                quote(first), quote(second), option("match_case")));
  }

  BoardBuilder& builder_;
  const Table& table_;
  std::vector<Diagnostic>& notes_;
  bool match_case_;
  bool noted_case_ = false;
  std::array<std::optional<ColorId>, 256> by_byte_;
  std::unordered_map<std::string_view, ColorId> by_spelling_;
  std::unordered_map<std::string, std::string> first_spellings_;
};

// Turns ASCII characters into palette positions, a piece at a time, to stay in the cache. A few
// `common` ones each get a pass that the compiler vectorizes. `to` may overlap `row`, if it starts no later.
void translate(std::string_view row, std::uint8_t* to, std::string& common, Speller& speller) {
  std::array<std::uint8_t, 4096> piece;  // NOLINT(cppcoreguidelines-pro-type-member-init): rows may be short.
  for (std::size_t at = 0; at < row.size(); at += piece.size()) {
    const std::string_view from = row.substr(at, piece.size());
    std::memset(piece.data(), kUnseen, from.size());
    for (const char c : common) {
      const auto id = static_cast<std::uint8_t>(speller.id_of({&c, 1}));
      for (std::size_t i = 0; i < from.size(); ++i) piece[i] = from[i] == c ? id : piece[i];
    }
    const bool is_done = std::memchr(piece.data(), kUnseen, from.size()) == nullptr;
    for (std::size_t i = 0; !is_done && i < from.size(); ++i) {
      if (common.size() < 10 && !is_one_of(from[i], common)) common += from[i];
      piece[i] = static_cast<std::uint8_t>(speller.id_of(from.substr(i, 1)));
    }
    std::memcpy(to + at, piece.data(), from.size());
  }
}

}  // namespace

Board board_of(const Table& table, const ReadOptions& options, std::vector<Diagnostic>& notes,
               std::vector<std::uint8_t>* bytes) {
  const auto is_bytes = [&](const Line& row) { return trim(row.text).size() == table.width; };
  const bool is_whole = bytes != nullptr;
  const bool is_in_place = is_whole && table.separator.is_none() && std::ranges::all_of(table.rows, is_bytes);
  const std::size_t cells = table.rows.size() * table.width;
  require_cell_count(cells);
  BoardBuilder builder(is_in_place ? 0 : cells);
  Speller speller(builder, table, options.match_case, notes);
  std::string common;
  for (std::size_t done = 0; const Line& row : table.rows) {
    const auto by_byte = [&] { translate(trim(row.text), &(*bytes)[done++ * table.width], common, speller); };
    const auto by_cell = [&] {
      CellCursor cursor(row.text, table.separator);
      for (std::size_t i = 0; i < table.first_column; ++i) cursor.next();
      for (std::size_t i = 0; i < table.width; ++i) builder.add(speller.id_of(cursor.next().value_or("")));
    };
    is_in_place ? at_line(row.number, by_byte) : at_line(row.number, by_cell);
  }
  if (is_in_place) bytes->resize(cells);
  if (is_in_place) builder.replace_cells(Cells(std::move(*bytes)));
  return std::move(builder).take(table.rows.size(), table.tiling, !is_whole || options.dots_are_colors);
}

}  // namespace minpaint::formats
