#include "formats/rows/cells.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "formats/cell_kinds.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kSampledCells = 256;
constexpr std::size_t kSampledBytes = 4096;

// The length of the "(1, 2)" that `text` starts with. In "( A )" the brackets are cells themselves.
std::size_t held_length(std::string_view text) {
  const char opener = text.front();
  if (opener != '(' && opener != '[' && opener != '{') return 0;
  const std::size_t close = text.substr(0, 48).find(closer_of(opener));
  if (close == std::string_view::npos || close < 2) return 0;
  return is_one_of(text[1], " \t,;|") && is_one_of(text[close - 1], " \t,;|") ? 0 : close + 1;
}

// "[R]", "(R)", "<R>" or "**R**" is R, pointed out.
std::string_view unmarked(std::string_view cell) {
  constexpr std::string_view kOpeners = "[({<*`";
  constexpr std::string_view kClosers = "])}>*`";
  while (cell.size() > 2 && is_one_of(cell.front(), kOpeners) &&
         cell.back() == kClosers[kOpeners.find(cell.front())]) {
    const std::string_view inner = trim(cell.substr(1, cell.size() - 2));
    if (inner.empty() || (contains(inner, ",") && !is_color_code(inner))) break;
    cell = inner;
  }
  return cell;
}

// "[R]", ":red_square:" or "红色"; or else one character.
std::string_view take_group(std::string_view& text) {
  const std::size_t held = held_length(text);
  std::size_t length = held > 0 && is_one_character(text.substr(1, held - 2)) ? held : chat_code_length(text);
  if (std::string_view rest = text; length == 0) length = take_character(rest).size();
  if (text.substr(length).starts_with("色")) length += 3;
  return unmarked(std::exchange(text, text.substr(length)).substr(0, length));
}

}  // namespace

bool Separator::is_usual() const {
  return is_none() || std::ranges::count(kUsualSeparators, mark, &Separator::mark) > 0;
}

CellCursor::CellCursor(std::string_view line, Separator separator)
    : rest_(separator.is_none() ? trim(line) : line), separator_(separator) {}

std::optional<std::string_view> CellCursor::next() {
  const bool delimited = separator_.is_delimiter();
  while (!separator_.is_none() && !rest_.empty() && is_space(rest_.front()) && !(delimited && ends_cell(0)))
    rest_.remove_prefix(1);
  if (ended_ || (!delimited && rest_.empty())) return std::nullopt;
  if (separator_.is_none()) return separator_.holds_groups ? take_group(rest_) : take_character(rest_);
  const std::size_t quoted = quoted_length();
  std::size_t length = quoted;
  while (length < rest_.size() && !ends_cell(length))
    length += std::max<std::size_t>(held_length(rest_.substr(length)), 1);
  const std::string_view cell = quoted > 0 ? rest_.substr(1, quoted - 2) : rest_.substr(0, length);
  ended_ = length == rest_.size();
  rest_.remove_prefix(ended_ || !delimited ? length : length + separator_.mark.size());
  return quoted > 0 || cell.size() == 1 ? trim(cell) : unmarked(trim(cell));
}

bool CellCursor::ends_cell(std::size_t at) const {
  // Two marked cells side by side, as in "[R][G]", have no space between them.
  if (separator_.is_spaces())
    return is_space(rest_[at]) || (at > 0 && rest_[0] == '[' && rest_.substr(at - 1, 2) == "][");
  return rest_[at] == separator_.mark.front() && rest_.substr(at).starts_with(separator_.mark);
}

// A doubled quote stays doubled. A quote that does not close at the end of a cell is an ordinary character.
std::size_t CellCursor::quoted_length() {
  if (rest_.empty() || (rest_.front() != '"' && rest_.front() != '\'') || !may_be_quoted_) return 0;
  const char mark = rest_.front();
  std::size_t close = rest_.find(mark, 1);
  while (close < rest_.size() - 1 && rest_[close + 1] == mark) close = rest_.find(mark, close + 2);
  const std::size_t after = separator_.is_delimiter() ? rest_.find_first_not_of(' ', close + 1) : close + 1;
  // Searching again for each cell would be quadratic.
  may_be_quoted_ = close != std::string_view::npos && (after >= rest_.size() || ends_cell(after));
  return may_be_quoted_ ? close + 1 : 0;
}

CellSpan span_of(std::string_view line, Separator separator) {
  if (separator.is_none() && !separator.holds_groups && is_ascii(line))
    return {trim(line).size(), 0, trim(line).size()};
  CellSpan span;
  CellCursor cursor(line, separator);
  while (const auto cell = cursor.next()) {
    if (!cell->empty() && span.end == 0) span.first = span.count;
    ++span.count;
    if (!cell->empty()) span.end = span.count;
  }
  return span;
}

std::vector<std::string_view> some_cells(std::string_view line, Separator separator) {
  std::vector<std::string_view> cells;
  cells.reserve(std::min(line.size(), kSampledCells));
  CellCursor cursor(line, separator);
  for (auto cell = cursor.next(); cell && cells.size() < kSampledCells; cell = cursor.next()) {
    if (!cell->empty()) cells.push_back(*cell);
  }
  return cells;
}

Separator usual_separator(std::string_view line) {
  for (const Separator& separator : kUsualSeparators) {
    CellCursor cursor(line.substr(0, kSampledBytes), separator);
    if (contains(line.substr(0, kSampledBytes), separator.mark) && cursor.next() && cursor.next())
      return separator;
  }
  return {"", line.starts_with(':')};
}

std::size_t width_of(std::string_view line) {
  return span_of(line, usual_separator(line)).end;
}

std::vector<std::size_t> size_numbers(std::string_view line) {
  if (line.size() > 256) return {};
  std::vector<std::size_t> numbers;
  for (const std::string_view word : split(line, " \t,;\"xX×")) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || end != word.data() + word.size() || word.front() == '0') return {};
    numbers.push_back(number);
  }
  if (numbers.size() > 3) return {};
  return numbers;
}

bool is_comment(std::string_view line) {
  line = trim(line);
  const std::size_t marks = std::min(line.find_first_not_of('#'), line.size());
  // "## Title" is a comment, but "##" and "#.#" are rows.
  const bool is_hash = marks > 0 && (marks < line.size() ? line[marks] == ' ' : marks == 1);
  return is_hash || line.starts_with("// ") || line.starts_with("```");
}

bool is_sure_comment(std::string_view line) {
  if (!is_comment(line)) return false;
  const std::vector<std::string_view> cells = split(line.substr(0, kSampledBytes), kSpaces);
  const auto is_like_first = [&](std::string_view cell) {
    return cells[0] == "#" ? is_one_character(cell) : cell.size() == cells[0].size() && !has_substance(cell);
  };
  return line.starts_with("```") || !std::ranges::all_of(cells, is_like_first);
}

bool is_empty_row(std::string_view line) {
  return line.find_first_not_of(" \t\f\v,;\"") == std::string_view::npos;
}

}  // namespace minpaint::formats
