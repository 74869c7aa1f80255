#include "formats/rows/cells.hpp"

#include <algorithm>
#include <charconv>

#include "formats/cell_kinds.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kSampledCells = 256;
constexpr std::size_t kSampledBytes = 4096;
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

bool Separator::is_usual() const {
  return is_none() || std::ranges::count(kUsualSeparators, mark, &Separator::mark) > 0;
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
  if (!separator_.holds_groups) return take_character(rest_);
  const std::string_view start = rest_;
  if (const std::size_t held = held_length(rest_); held > 0 && is_one_character(rest_.substr(1, held - 2))) {
    rest_.remove_prefix(held);
    return start.substr(1, held - 2);
  }
  const std::size_t code = chat_code_length(rest_);
  code > 0 ? rest_.remove_prefix(code) : static_cast<void>(take_character(rest_));
  if (rest_.starts_with("色")) take_character(rest_);
  return start.substr(0, start.size() - rest_.size());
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
  if (separator.is_none() && !separator.holds_groups && is_ascii(line))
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

bool divides(std::string_view line, Separator separator) {
  line = line.substr(0, kSampledBytes);
  if (separator.is_spaces()) line = trim(line);
  if (!contains(line, separator.mark) && !(separator.is_spaces() && contains(line, "\t"))) return false;
  // A tab after a comma only lines the cells up.
  if (separator.mark == "\t" && (contains(line, ",\t") || contains(line, ";\t"))) return false;
  bool quoted = false;
  for (; !line.empty(); line.remove_prefix(std::max<std::size_t>(held_length(line), 1))) {
    if (line.front() == '"') quoted = !quoted;
    if (!quoted && (separator.is_spaces() ? is_space(line.front()) : line.starts_with(separator.mark)))
      return true;
  }
  return false;
}

Separator usual_separator(std::string_view line) {
  for (const Separator& separator : kUsualSeparators) {
    if (divides(line, separator)) return separator;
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
