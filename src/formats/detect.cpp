// Formats that name themselves come first. Text with a list of cells in it is code, and the rest is rows.
#include <algorithm>

#include "formats/cell_kinds.hpp"
#include "formats/foreign.hpp"
#include "formats/json/levels.hpp"
#include "formats/json/parser.hpp"
#include "formats/rows/reading.hpp"
#include "formats/splitters.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::size_t kHeadBytes = 32 << 10;  // A problem's first example comes within it.

// Brackets may be colors, in a plain rectangle such as "[]#/#[]"; or hold one each, as "(9,0,0) (0,0,9)" do.
bool has_brackets_as_cells(const Lines& lines) {
  const std::string_view middle = lines[lines.size() / 2];
  const Lines cells = some_cells(middle, {" "});
  if (lines.size() > 1 && cells.size() > 1 && std::ranges::all_of(cells, is_color_code)) return true;
  const auto is_row = [&](std::string_view line) {
    return line.size() == middle.size() && line.find_first_of(",\"'") == std::string_view::npos &&
           (!contains(line, " ") || std::ranges::all_of(split(line, " "), is_one_character));
  };
  const auto is_framed = [](std::string_view line) { return is_one_of(line.back(), "]})"); };
  if (!std::ranges::all_of(lines, is_row)) return false;
  if (lines.size() == 1) return !has_substance(middle) && middle.size() < 16 && !is_framed(middle);
  return !has_substance(middle) || !std::ranges::all_of(lines, is_framed);
}

// Typed rows with a remark such as "my moves: (0,1) (1,2)".
bool is_mostly_plain_rows(const Lines& lines) {
  const std::size_t width = width_of(lines[(lines.size() - 1) / 2]);
  const auto is_row = [&](std::string_view line) {
    const Separator separator = usual_separator(line);
    return line.find_first_of("[]{}()=:\"'") == std::string_view::npos && width_of(line) == width &&
           (separator.is_none() ? !has_lower_case(line)
                                : std::ranges::all_of(some_cells(line, separator), is_one_cell));
  };
  const auto is_open = [](std::string_view line) {
    return line.find_last_of("[{(") + 1 > line.find_last_of("]})") + 1;
  };
  const std::size_t rows = width > 1 ? std::ranges::count_if(lines, is_row) : 0;
  return rows > 1 && 2 * rows > lines.size() && std::ranges::none_of(lines, is_open);
}

// One cell in brackets, as in "R [G] G", is only marked. A flat list may be a title, or a row after its
// label.
bool has_list(std::string_view text, const Lines& lines) {
  if (lines.size() == 1 && is_one_of(lines[0][0], "[{") &&
      lines[0].find_first_of("]}") >= lines[0].size() - 1)
    return true;
  const Tree tree = parse_code(text, 1);
  std::size_t flat_lists = 0;
  for (const Level& level : find_levels(tree.root(), "", 1)) {
    if (!level.keys[Meaning::grid] || level.standing == Level::Standing::example || lines[0][0] == '{')
      return true;
    const Value row = has_rows(level.grid()) ? level.grid().begin() : level.grid();
    const Value cell = row.begin();
    const bool has_cells =
        row.size() > 0 && !cell.is(Kind::sign) && (row.size() > 1 || cell.is(Kind::list) || cell.is_quoted());
    if (row != level.grid() && (has_cells || contains(text, "[[") || contains(text, "{{"))) return true;
    flat_lists += has_cells && (lines.size() == 1 || !code_in(row).has_names) ? 1 : 0;
  }
  const bool ends_as_code = lines.back().find_first_of("]});:=") != std::string_view::npos;
  const bool is_row = plain_name(lines[0].substr(0, lines[0].find_first_of("01"))) == "row";
  return flat_lists > 0 && ends_as_code &&
         (lines.size() == 1 || flat_lists < lines.size() || (lines[0][0] >= 'a' && !is_row));
}

// "the answer is 3" or "name = value".
bool is_prose_or_code(std::string_view line) {
  const auto is_name = [](std::string_view word) {
    const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
    return !std::ranges::search_n(word, 4, true, {}, is_lower).empty() && kind_of(word) == kWord;
  };
  const Lines words = split(line.substr(0, 400), " \t,;:|=\"'");
  return (words.size() >= 4 && std::ranges::any_of(words, is_function_word)) ||
         (std::ranges::any_of(words, is_name) && (line.find_first_of("=$<") != std::string_view::npos ||
                                                  contains(line, ": ") || is_one_of(line.back(), ";{")));
}

bool looks_like_code(std::string_view head) {
  if ((contains(head, "Input:") || contains(head, "输入")) &&
      (contains(head, "= \"") || contains(head, "[[")))
    return true;
  Lines lines;
  for (const std::string_view line : split(head, "\n")) {
    if (!trim(line).empty() && !is_comment(line)) lines.push_back(trim(line));
  }
  const bool has_brackets =
      head.find_first_of("[{(") != std::string_view::npos || contains(head, "【") || contains(head, "［");
  if (lines.empty() || (has_brackets && (has_brackets_as_cells(lines) || is_mostly_plain_rows(lines))))
    return false;
  if (has_brackets && has_list(head, lines)) return true;
  // A document is never taken line by line. A few keys above typed rows, as in YAML, are none.
  const std::size_t prose = std::ranges::count_if(lines, is_prose_or_code);
  return prose >= 3 && 5 * prose > 2 * lines.size() &&
         (has_brackets || contains(trim(head), "\n\n") || prose + 2 > lines.size());
}

}  // namespace

Format format_of(Input& input) {
  if (starts_with_records(input)) return Format::json;
  std::size_t start = 0;  // Of the first line that is neither blank nor a comment.
  for (;;) {
    const std::size_t end = input.find_line_end(start);
    const std::string_view line = input.ahead().substr(start, end - start);
    if (is_tatham(line)) return Format::tatham;
    if (end == std::string_view::npos || (!trim(line).empty() && !is_comment(line))) break;
    start = end + 1;
  }
  const std::string_view head = input.look_ahead(start + kHeadBytes).substr(0, start + kHeadBytes);
  refuse_foreign_text(head.substr(start));
  const bool is_own = head.starts_with(kSettingsMark);
  return !is_own && looks_like_code(head.substr(0, head.find("\n\n{\""))) ? Format::code : Format::rows;
}

}  // namespace minpaint::formats
