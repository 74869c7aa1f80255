#include "formats/rows/table.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <unordered_map>
#include <utility>

#include "board/tilings.hpp"
#include "formats/board_builder.hpp"
#include "formats/cell_kinds.hpp"
#include "formats/rows/ascii_table.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::uint8_t kUnseen = 0xFE;            // No board of ASCII characters has this many colors.
constexpr std::size_t kMostRemembered = 1 << 16;  // More spellings take longer to look up than to read.

std::string without_doubled_quotes(std::string_view cell) {
  std::string name;
  for (std::size_t i = 0; i < cell.size(); i += cell.substr(i).starts_with("\"\"") ? 2 : 1) name += cell[i];
  return name;
}

// "1,0" is how much of the world's spreadsheets write 1.0. "1,000" is left alone, as it may be a thousand.
std::optional<std::string> number_in(std::string name) {
  const std::size_t comma = name.find(',');
  if (comma != std::string::npos && name.size() - comma != 4) name[comma] = '.';
  return canonical_number(name);
}

// Numbers the colors of typed cells, where one color may have several spellings.
class Speller {
 public:
  Speller(BoardBuilder& builder, const Table& table, bool match_case, std::vector<Diagnostic>& notes)
      : builder_(builder), table_(table), notes_(notes), match_case_(match_case) {}

  ColorId id_of(std::string_view cell) {
    if (cell.size() == 1) {
      std::optional<ColorId>& id = by_byte_[static_cast<unsigned char>(cell.front())];
      if (!id)
        id = is_plain(cell.front()) ? builder_.id_of(cell, is_digit(cell.front())) : new_spelling(cell);
      return *id;
    }
    if (const auto known = by_spelling_.find(cell); known != by_spelling_.end()) return known->second;
    const ColorId id = new_spelling(cell);
    if (by_spelling_.size() < kMostRemembered || cell.empty()) by_spelling_.emplace(cell, id);
    return id;
  }

 private:
  // A digit has one spelling, and so has a letter until its other case comes.
  bool is_plain(char c) const {
    return is_digit(c) || (is_letter(c) && !by_byte_[c ^ 0x20] && by_spelling_.empty());
  }

  ColorId new_spelling(std::string_view cell) {
    if (cell.empty()) {
      notes_.push_back(coded("holes", "empty cells were read as holes"));
      return kHole;
    }
    if (table_.separator.is_none() && static_cast<unsigned char>(cell.front()) <= ' ')
      fail_as("not-a-board", "{} cannot be a cell in a row of characters: a hole is \".\"", quote(cell));
    if (cell.size() > 1 && cell.front() == '"' && cell[1] != '"')
      fail_as("not-a-board", "the quote in {} is not closed", quote(cell));
    for (const CellShape& shape : definition_of(table_.tiling).shapes) {
      if (cell.size() < 2 || !cell.starts_with(shape.before) || !cell.ends_with(shape.after)) continue;
      cell = cell.substr(shape.before.size(), cell.size() - shape.before.size() - shape.after.size());
      break;
    }
    std::string name = without_doubled_quotes(cell);
    if (is_color_code(name) && contains(name, ",")) std::erase(name, ' ');
    if (const auto number = number_in(name)) return builder_.id_of(*number, true);
    for (const char c : {static_cast<char>(name[0] | 0x20), static_cast<char>(name[0] & ~0x20)}) {
      if (name.size() == 1 && is_letter(c) && by_byte_[static_cast<unsigned char>(c)])
        first_spellings_.try_emplace(key_of({&c, 1}), 1, c);
    }
    const std::string& first = first_spellings_.try_emplace(key_of(name), name).first->second;
    if (first != name && !match_case_ && !std::exchange(noted_case_, true)) {
      notes_.push_back(coded("case", fmt::format("{} and {} were read as one color; {} keeps them apart",
                                                 quote(first), quote(name), option("match_case"))));
    }
    return builder_.id_of(first, false);
  }

  // An emoji comes with or without the mark that asks for its colored form.
  std::string key_of(std::string_view name) const {
    constexpr std::string_view kEmojiMark = "\uFE0F";
    if (name.ends_with(kEmojiMark)) name.remove_suffix(kEmojiMark.size());
    return match_case_ ? std::string(name) : fold_case(name);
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

void add_row(BoardBuilder& builder, Speller& speller, const Table& table, std::string_view row) {
  CellCursor cursor(row, table.separator);
  for (std::size_t i = 0; i < table.first_column; ++i) cursor.next();
  for (std::size_t i = 0; i < table.width; ++i) builder.add(speller.id_of(cursor.next().value_or("")));
}

// Turns ASCII characters into palette positions, a piece at a time so that the work stays in the cache.
class ByteTranslator {
 public:
  explicit ByteTranslator(Speller& speller) : speller_(speller) { ids_.fill(kUnseen); }

  // `to` may overlap `row`, at or before its start.
  void translate(std::string_view row, std::uint8_t* to) {
    for (std::size_t at = 0; at < row.size(); at += piece_.size()) {
      const std::string_view from = row.substr(at, piece_.size());
      while (!try_piece(from)) learn(from);
      std::memcpy(to + at, piece_.data(), from.size());
    }
  }

 private:
  bool try_piece(std::string_view from) {
    look_up(ids_, from, piece_.data());
    return std::memchr(piece_.data(), kUnseen, from.size()) == nullptr;
  }

  void learn(std::string_view from) {
    for (const char& c : from) {
      std::uint8_t& id = ids_[static_cast<unsigned char>(c)];
      if (id == kUnseen) id = static_cast<std::uint8_t>(speller_.id_of({&c, 1}));
    }
  }

  Speller& speller_;
  AsciiTable ids_{};
  std::array<std::uint8_t, 4096> piece_{};
};

}  // namespace

Board board_of(const Table& table, bool match_case, std::vector<Diagnostic>& notes) {
  BoardBuilder builder(table.rows.size() * table.width);
  Speller speller(builder, table, match_case, notes);
  for (const Line& row : table.rows) at_line(row.number, [&] { add_row(builder, speller, table, row.text); });
  return std::move(builder).take(table.rows.size(), table.tiling);
}

Board board_of(const Table& table, bool match_case, std::vector<Diagnostic>& notes,
               std::vector<std::uint8_t>& bytes) {
  const auto is_bytes = [&](const Line& row) { return bare_row(row.text).size() == table.width; };
  if (!table.separator.is_none() || !std::ranges::all_of(table.rows, is_bytes))
    return board_of(table, match_case, notes);
  require_cell_count(table.rows.size() * table.width);
  BoardBuilder builder(0);
  Speller speller(builder, table, match_case, notes);
  ByteTranslator translator(speller);
  std::uint8_t* to = bytes.data();
  for (const Line& row : table.rows) {
    at_line(row.number, [&] { translator.translate(bare_row(row.text), to); });
    to += table.width;
  }
  bytes.resize(table.rows.size() * table.width);
  builder.replace_cells(Cells(std::move(bytes)));
  return std::move(builder).take(table.rows.size(), table.tiling);
}

}  // namespace minpaint::formats
