#include "formats/rows/cells.hpp"

#include <algorithm>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kSampledLines = 32;
constexpr std::size_t kSampledBytes = 4096;

// Whether `separator` stands between cells of the line, and not inside a quoted one.
bool divides(std::string_view line, Separator separator) {
  line = line.substr(0, kSampledBytes);
  if (separator == Separator::tab && (contains(line, ",\t") || contains(line, ";\t"))) return false;
  if (separator == Separator::spaces) line = trim(line);
  bool quoted = false;
  return std::ranges::any_of(line, [&](char c) {
    if (c == '"') quoted = !quoted;
    return !quoted && (separator == Separator::spaces ? is_space(c) : c == static_cast<char>(separator));
  });
}

// Whether a separator in just half of the lines is explained: by a title, a count, or a list's last item.
bool wins_tie(std::span<const Line> lines, Separator separator) {
  const std::string_view first = trim(lines.front().text);
  if (!divides(lines.back().text, separator))
    return separator == Separator::comma && lines.size() == 2 && first.starts_with('"') &&
           first.ends_with(',');
  return is_delimiter(separator) || (lines.size() == 2 && std::ranges::all_of(first, is_digit));
}

// Tabs at the ends of lines, or among spaces, are layout.
bool tabs_are_padding(std::span<const Line> lines) {
  const auto has = [](const Line& line, std::string_view part) {
    return contains(trim(line.text.substr(0, kSampledBytes)), part);
  };
  const auto tabs_in = [](const Line& line) { return std::ranges::count(line.text, '\t'); };
  const bool is_even = std::ranges::all_of(
      lines, [&](const Line& line) { return tabs_in(line) == 0 || tabs_in(line) == tabs_in(lines.back()); });
  if (std::ranges::none_of(lines, [&](const Line& line) { return has(line, "\t"); }))
    return !is_even ||
           std::ranges::any_of(lines, [&](const Line& line) { return has(line, ",") || has(line, ";"); });
  return !is_even && std::ranges::any_of(lines, [&](const Line& line) { return has(line, " "); });
}

}  // namespace

Separator find_separator(std::span<const Line> lines, Format format) {
  if (format == Format::chars || lines.empty()) return Separator::none;
  if (format == Format::words) return Separator::spaces;
  lines = lines.last(std::min(lines.size(), kSampledLines));
  for (const Separator separator :
       {Separator::tab, Separator::semicolon, Separator::comma, Separator::bar, Separator::spaces}) {
    if (format == Format::csv && separator == Separator::spaces) return Separator::comma;
    const std::size_t count =
        std::ranges::count_if(lines, [&](const Line& line) { return divides(line.text, separator); });
    if (2 * count + static_cast<int>(wins_tie(lines, separator)) <= lines.size()) continue;
    if (separator != Separator::tab || format == Format::csv || !tabs_are_padding(lines)) return separator;
  }
  const std::string_view last = bare_row(lines.back().text);
  return last.size() == 7 && is_hex_color(last) ? Separator::spaces : Separator::none;
}

CellCursor::CellCursor(std::string_view line, Separator separator)
    : rest_(separator == Separator::none ? bare_row(line) : line), separator_(separator) {}

std::optional<std::string_view> CellCursor::next() {
  if (separator_ == Separator::none)
    return rest_.empty() ? std::nullopt : std::optional(take_character(rest_));
  const auto delimiter = static_cast<char>(separator_);
  const bool delimited = is_delimiter(separator_);
  const auto ends_cell = [&](char c) { return delimited ? c == delimiter : is_space(c); };
  while (!rest_.empty() && is_space(rest_.front()) && !(delimited && ends_cell(rest_.front())))
    rest_.remove_prefix(1);
  if (ended_ || (!delimited && rest_.empty())) return std::nullopt;
  std::optional<std::string_view> cell = take_quoted();
  const auto length = static_cast<std::size_t>(std::ranges::find_if(rest_, ends_cell) - rest_.begin());
  if (!cell) cell = rest_.substr(0, length);
  ended_ = length == rest_.size();
  rest_.remove_prefix(ended_ ? length : length + 1);
  return cell->size() == 1 && !is_space(cell->front()) ? *cell : trim(*cell);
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
  if (is_delimiter(separator_)) after = std::min(rest_.find_first_not_of(' ', after), rest_.size());
  const bool ends_cell = after == rest_.size() || rest_[after] == static_cast<char>(separator_) ||
                         (separator_ == Separator::spaces && is_space(rest_[after]));
  may_be_quoted_ = ends_cell;
  if (!ends_cell) return std::nullopt;
  const std::string_view cell = rest_.substr(1, close - 1);
  rest_.remove_prefix(after);
  return cell;
}

CellSpan extent_of(std::string_view line, Separator separator) {
  if (separator == Separator::none && is_ascii(line))
    return {bare_row(line).size(), 0, bare_row(line).size()};
  CellSpan extent;
  CellCursor cursor(line, separator);
  while (const auto cell = cursor.next()) {
    if (!cell->empty() && extent.end == 0) extent.first = extent.count;
    ++extent.count;
    if (!cell->empty()) extent.end = extent.count;
  }
  return extent;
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

bool is_hex_color(std::string_view cell) {
  return cell.starts_with('#') && (cell.size() == 4 || cell.size() == 7 || cell.size() == 9) &&
         cell.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

}  // namespace minpaint::formats
