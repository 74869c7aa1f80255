#include "formats/rows/cells.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kSampledCells = 256;
constexpr std::size_t kLongestHeld = 48;

// "[R]", "(R)", "<R>" or "**R**" is R, pointed out.
std::string_view unmarked(std::string_view cell) {
  constexpr std::string_view kOpeners = "[({<*`";
  constexpr std::string_view kClosers = "])}>*`";
  while (cell.size() > 2 && is_one_of(cell.front(), kOpeners) &&
         cell.back() == kClosers[kOpeners.find(cell.front())]) {
    const std::string_view inner = trim(cell.substr(1, cell.size() - 2));
    if (inner.empty() || contains(inner, ",")) break;
    cell = inner;
  }
  return cell;
}

}  // namespace

std::size_t held_length(std::string_view text) {
  const char opener = text.front();
  if (opener != '(' && opener != '[' && opener != '{') return 0;
  const std::size_t close =
      text.substr(0, kLongestHeld).find(opener == '(' ? ')' : static_cast<char>(opener + 2));
  if (close == std::string_view::npos || close < 2) return 0;
  // In "( A )" the brackets are cells themselves.
  return is_one_of(text[1], " \t,;|") && is_one_of(text[close - 1], " \t,;|") ? 0 : close + 1;
}

CellCursor::CellCursor(std::string_view line, Separator separator)
    : rest_(separator.is_none() ? bare_row(line) : line), separator_(separator) {}

std::optional<std::string_view> CellCursor::next() {
  if (separator_.is_none()) return rest_.empty() ? std::nullopt : std::optional(take_character_cell());
  const bool delimited = separator_.is_delimiter();
  while (!rest_.empty() && is_space(rest_.front()) && !(delimited && ends_cell(0))) rest_.remove_prefix(1);
  if (ended_ || (!delimited && rest_.empty())) return std::nullopt;
  const std::optional<std::string_view> quoted = take_quoted();
  const std::size_t length = length_of_cell();
  const std::string_view cell = quoted.value_or(rest_.substr(0, length));
  ended_ = length == rest_.size();
  rest_.remove_prefix(ended_ || !delimited ? length : length + separator_.mark.size());
  if (cell.size() == 1 && !is_space(cell.front())) return cell;
  return quoted ? trim(cell) : unmarked(trim(cell));
}

std::string_view CellCursor::take_character_cell() {
  const std::size_t held = separator_.skips_markers ? held_length(rest_) : 0;
  if (held == 0 || !is_one_character(rest_.substr(1, held - 2))) return take_character(rest_);
  const std::string_view cell = rest_.substr(1, held - 2);
  rest_.remove_prefix(held);
  return cell;
}

bool CellCursor::ends_cell(std::size_t at) const {
  if (separator_.is_spaces()) return is_space(rest_[at]);
  return rest_[at] == separator_.mark.front() && rest_.substr(at).starts_with(separator_.mark);
}

std::size_t CellCursor::length_of_cell() const {
  std::size_t length = 0;
  while (length < rest_.size() && !ends_cell(length)) {
    const std::size_t held = held_length(rest_.substr(length));
    // Two marked cells side by side have no space between them.
    if (held > 0 && length > 0 && separator_.is_spaces() && rest_[length - 1] == ']' && rest_[0] == '[')
      break;
    length += std::max<std::size_t>(held, 1);
  }
  return length;
}

// A doubled quote stays doubled. A quote that does not close at the end of a cell is an ordinary character.
std::optional<std::string_view> CellCursor::take_quoted() {
  if (rest_.empty() || (rest_.front() != '"' && rest_.front() != '\'') || !may_be_quoted_)
    return std::nullopt;
  const char mark = rest_.front();
  std::size_t close = rest_.find(mark, 1);
  while (close != std::string_view::npos && close + 1 < rest_.size() && rest_[close + 1] == mark)
    close = rest_.find(mark, close + 2);
  may_be_quoted_ = close != std::string_view::npos;  // Searching again for each cell would be quadratic.
  if (!may_be_quoted_) return std::nullopt;
  std::size_t after = close + 1;
  if (separator_.is_delimiter()) after = std::min(rest_.find_first_not_of(' ', after), rest_.size());
  may_be_quoted_ = after == rest_.size() || ends_cell(after);
  if (!may_be_quoted_) return std::nullopt;
  const std::string_view cell = rest_.substr(1, close - 1);
  rest_.remove_prefix(after);
  return cell;
}

CellSpan span_of(std::string_view line, Separator separator) {
  if (separator.is_none() && !separator.skips_markers && is_ascii(line))
    return {bare_row(line).size(), 0, bare_row(line).size()};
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

std::string_view bare_row(std::string_view line) {
  line = trim(line);
  const bool quoted =
      line.size() > 2 && is_one_of(line.front(), "\"'") && line.find(line.front(), 1) == line.size() - 1;
  return quoted ? line.substr(1, line.size() - 2) : line;
}

bool is_comment(std::string_view line) {
  line = trim(line);
  const std::size_t marks = std::min(line.find_first_not_of('#'), line.size());
  // "## Title" is a comment, but "##" and "#.#" are rows.
  const bool is_hash = marks > 0 && (marks < line.size() ? line[marks] == ' ' : marks == 1);
  return is_hash || line.starts_with("// ") || line.starts_with("```");
}

bool is_empty_row(std::string_view line) {
  return line.find_first_not_of(" \t\f\v,;\"") == std::string_view::npos;
}

}  // namespace minpaint::formats
