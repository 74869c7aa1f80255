#include "formats/rows/separator.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "formats/cell_kinds.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kSampledLines = 32;
constexpr std::size_t kSampledBytes = 4096;
constexpr std::size_t kLongestMark = 3;

constexpr std::array<std::string_view, 7> kDelimiters = {"\t", ";", ",", "|", "│", "┃", "║"};
// Any sign may part cells. These are seldom colors, and so need less evidence.
constexpr std::string_view kLikelyMarks = "-_:/\\&~=>+·•–—→";

// Whether `separator` stands between cells of the line, and not inside quotes or brackets.
bool divides(std::string_view line, Separator separator) {
  line = line.substr(0, kSampledBytes);
  if (separator.mark == "\t" && (contains(line, ",\t") || contains(line, ";\t"))) return false;
  if (separator.is_spaces()) line = trim(line);
  if (!separator.is_spaces() && !contains(line, separator.mark)) return false;
  bool quoted = false;
  for (; !line.empty(); line.remove_prefix(std::max<std::size_t>(held_length(line), 1))) {
    if (line.front() == '"') quoted = !quoted;
    if (!quoted && (separator.is_spaces() ? is_space(line.front()) : line.starts_with(separator.mark)))
      return true;
  }
  return false;
}

// Whether a separator in just half of the lines is explained: by a title, a count, or a list's last item.
bool wins_tie(std::span<const Line> lines, Separator separator) {
  const std::string_view first = trim(lines.front().text);
  if (!divides(lines.back().text, separator))
    return separator.mark == "," && lines.size() == 2 && first.starts_with('"') && first.ends_with(',');
  return separator.is_delimiter() || (lines.size() == 2 && std::ranges::all_of(first, is_digit));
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

bool divides_most(std::span<const Line> lines, Separator separator) {
  const std::size_t count =
      std::ranges::count_if(lines, [&](const Line& line) { return divides(line.text, separator); });
  return 2 * count + static_cast<int>(wins_tie(lines, separator)) > lines.size();
}

// Whether `by` gives every line as many cells.
bool is_even(std::span<const Line> lines, Separator by) {
  const std::size_t count = span_of(lines.back().text, by).count;
  return std::ranges::all_of(lines, [&](const Line& line) { return span_of(line.text, by).count == count; });
}

// Any symbol can be a color. In a rectangle of characters, one that stands at no fixed places is.
bool is_one_of_the_colors(std::span<const Line> lines, Separator separator) {
  const auto is_spaced = [](const Line& line) { return divides(line.text, {" "}); };
  if (separator.mark == "\t" || std::ranges::any_of(lines, is_spaced) || !is_even(lines, {})) return false;
  const bool has_empty_cells = std::ranges::any_of(lines, [&](const Line& line) {
    return line.text.size() < kSampledBytes &&
           some_cells(line.text, separator).size() < span_of(line.text, separator).count;
  });
  const bool is_signs_alone = std::ranges::none_of(lines, has_substance, &Line::text);
  if (separator.mark == "," || separator.mark == ";") return is_signs_alone && !is_even(lines, separator);
  return !is_even(lines, separator) || (is_signs_alone && has_empty_cells);
}

// Between spaces, a sign that parts no fixed number of cells is a cell too.
bool is_a_spaced_cell(std::span<const Line> lines, Separator separator) {
  const std::size_t width = some_cells(lines.back().text, {" "}).size();
  const auto is_spaced_row = [&](const Line& line) {
    const std::vector<std::string_view> cells = some_cells(line.text, {" "});
    return cells.size() == width && std::ranges::all_of(cells, is_one_character);
  };
  const auto has_space_in_cell = [&](const Line& line) {
    return std::ranges::any_of(some_cells(line.text, separator),
                               [](auto cell) { return contains(cell, " "); });
  };
  return std::ranges::all_of(lines, is_spaced_row) &&
         (!is_even(lines, separator) || std::ranges::any_of(lines, has_space_in_cell));
}

// The signs after the first cell of a line.
std::string_view mark_after_first_cell(std::string_view line) {
  const auto is_sign = [](std::string_view c) {
    return c.size() == 1 ? kind_of(c) == kSign && c != "." : contains(kLikelyMarks, c);
  };
  line = trim(line).substr(0, 64);
  if (line.empty()) return {};
  const std::size_t quoted = line.front() == '"' && line.size() > 2 ? line.find('"', 2) + 1 : 0;
  const std::size_t held = std::max(quoted, held_length(line));
  line.remove_prefix(held);
  const bool starts_with_sign = held == 0 && is_sign(take_character(line));
  for (std::string_view rest = line; !rest.empty() && !is_sign(take_character(rest));) line = rest;
  if (held == 0 && line.starts_with('(')) line = trim(line.substr(held_length(line)));
  std::string_view rest = line;
  for (std::size_t count = 0; count < (starts_with_sign ? 1 : kLongestMark) && !rest.empty(); ++count) {
    std::string_view after = rest;
    if (const std::string_view next = take_character(after);
        !is_sign(next) || (count > 0 && contains("#[(\"", next)))
      break;
    rest = after;
  }
  return line.substr(0, line.size() - rest.size());
}

// How many times a line has the mark between two cells, with spaces on both sides or on neither; 0 if
// anywhere else.
std::size_t times_between_cells(std::string_view line, std::string_view mark,
                                std::set<std::string_view>& cells) {
  line = trim(line);
  for (std::size_t times = 0;; ++times) {
    const std::size_t at = line.find(mark);
    const std::string_view cell = trim(line.substr(0, at));
    if (cell.empty() || contains(cell, " ")) return 0;
    if (cells.size() < 8) cells.insert(cell);
    if (at == std::string_view::npos) return times;
    const bool has_space_before = is_space(line[at - 1]);
    line.remove_prefix(at + mark.size());
    if (line.empty() || is_space(line.front()) != has_space_before) return 0;
  }
}

std::optional<Separator> repeated_mark(std::span<const Line> lines) {
  const std::string_view mark = mark_after_first_cell(lines.back().text);
  if (mark.empty() || mark.find_first_of("()[]{}\"'") != std::string_view::npos) return std::nullopt;
  std::set<std::string_view> cells;
  const std::size_t times = times_between_cells(lines.back().text, mark, cells);
  if (times == 0 || (times == 1 && contains(mark, "="))) return std::nullopt;  // That is a setting.
  std::size_t rows = 1;
  while (rows < lines.size() &&
         times_between_cells(lines[lines.size() - 1 - rows].text, mark, cells) == times)
    ++rows;
  // Above the rows there may be a title, but no line that is as long as they are.
  if (rows < lines.size() &&
      (2 * rows < lines.size() || rows < 2 ||
       trim(lines[lines.size() - 1 - rows].text).size() == trim(lines.back().text).size()))
    return std::nullopt;
  const bool is_likely = contains(kLikelyMarks, mark) || !is_one_character(mark);
  const bool are_signs = std::ranges::none_of(cells, has_substance);
  if (!is_likely && (times < 2 || are_signs)) return std::nullopt;
  return times * rows >= (is_likely && !are_signs ? 2 : 4) && cells.size() > 1
             ? std::optional(Separator{mark})
             : std::nullopt;
}

bool has_marked_characters(std::span<const Line> lines) {
  const auto has_bracket = [](const Line& line) {
    return line.text.substr(0, kSampledBytes).find_first_of("[(") != std::string_view::npos;
  };
  if (std::ranges::none_of(lines, has_bracket)) return false;
  const auto is_all_marked = [](const Line& line) {
    return span_of(line.text, {}).count == 3 * span_of(line.text, {"", true}).count;
  };
  return is_even(lines, {"", true}) && (!is_even(lines, {}) || std::ranges::all_of(lines, is_all_marked));
}

}  // namespace

Separator find_separator(std::span<const Line> lines, Format format) {
  if (format == Format::chars || lines.empty()) return {};
  if (format == Format::words) return {" "};
  lines = lines.last(std::min(lines.size(), kSampledLines));
  for (const std::string_view mark : kDelimiters) {
    if (!divides_most(lines, {mark})) continue;
    if (format == Format::csv) return {mark};
    if (mark == "\t" ? !tabs_are_padding(lines)
                     : !is_one_of_the_colors(lines, {mark}) && !is_a_spaced_cell(lines, {mark}))
      return {mark};
  }
  if (format == Format::csv) return {","};
  const auto is_bare_signs = [](const Line& line) {
    return !has_substance(line.text) && !contains(trim(line.text), " ");
  };
  if (std::ranges::all_of(lines, is_bare_signs)) return {};
  if (const std::optional<Separator> own = repeated_mark(lines)) return *own;
  const std::string_view last = bare_row(lines.back().text);
  if (divides_most(lines, {" "}) || (last.size() >= 7 && is_color_code(last))) return {" "};
  return {"", has_marked_characters(lines)};
}

CellSpan span_alone(std::string_view line, Format format) {
  const std::array<Line, 1> lines = {{{line}}};
  return span_of(line, find_separator(lines, format));
}

std::size_t width_of(std::string_view line, Format format) {
  return span_alone(line, format).end;
}

bool is_usual(Separator separator) {
  return !separator.is_delimiter() || std::ranges::count(kDelimiters, separator.mark) > 0;
}

}  // namespace minpaint::formats
