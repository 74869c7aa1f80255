#include "formats/detect.hpp"

#include <algorithm>
#include <array>

#include "formats/cell_kinds.hpp"
#include "formats/code/literal.hpp"
#include "formats/foreign.hpp"
#include "formats/json/splitter.hpp"
#include "formats/rows/asides.hpp"
#include "formats/rows/splitter.hpp"
#include "formats/rows/typed_board.hpp"
#include "formats/tatham/tatham.hpp"
#include "text/plain_forms.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::size_t kHeadBytes = 32 << 10;  // A problem's first example comes within it.

// The first line that is neither blank nor a comment.
std::string_view first_line_of(Input& input) {
  for (std::size_t start = 0;;) {
    const std::size_t end = input.find_line_end(start);
    const std::string_view line = input.ahead().substr(start, end - start);
    if (end == std::string_view::npos || (!trim(line).empty() && !is_comment(line))) return line;
    start = end + 1;
  }
}

// What the brackets on one line hold.
struct Brackets {
  bool are_nested = false;  // Or hold strings, or are left open.
  int lists = 0;            // Of two or more items.
  bool are_cells = false;   // Some have no comma between them, as colors such as "(255, 0, 0)".
};

Brackets brackets_on(std::string_view line) {
  Brackets found;
  std::size_t end_of_list = std::string_view::npos;
  for (std::size_t at = line.find_first_of("[{("); at < line.size(); at = line.find_first_of("[{(", at + 1)) {
    const std::string_view inside = trim(line.substr(at + 1, 200));
    const std::string_view before =
        trim(line.substr(at - std::min<std::size_t>(at, 16), std::min<std::size_t>(at, 16)));
    const bool is_round = line[at] == '(';
    const bool is_empty =
        inside.empty() && !is_round &&
        (at == 0 || !is_one_character(before.substr(before.rfind(' ') + 1)) || before.ends_with('='));
    found.are_nested = found.are_nested || is_empty ||
                       (!inside.empty() && is_one_of(inside.front(), is_round ? "[(" : "[{(\"'")) ||
                       (is_round && makes_list(before));
    if (is_round && !before.empty() && !is_one_of(before.back(), "=,)")) continue;
    const std::string_view items = inside.substr(0, inside.find_first_of("]})"));
    if (split(items, is_round ? "," : ", ;").size() < 2) continue;
    ++found.lists;
    found.are_cells =
        found.are_cells || (end_of_list <= at && trim(line.substr(end_of_list, at - end_of_list)).empty());
    end_of_list = at + 1 + line.substr(at + 1, 200).find_first_of("]})") + 1;
  }
  return found;
}

// Brackets may be colors too: then they stand in a plain rectangle, and not in pairs.
bool is_rectangle_of_signs(const Lines& lines) {
  const auto is_paired = [](std::string_view line) {
    int depth = 0;
    for (const char c : line) {
      depth += static_cast<int>(is_one_of(c, "[{(")) - static_cast<int>(is_one_of(c, "]})"));
      if (depth < 0) break;
    }
    return depth == 0;
  };
  const auto is_row = [&](std::string_view line) {
    return line.size() == lines.front().size() && line.find_first_of(",\"'") == std::string_view::npos &&
           (!contains(line, " ") || std::ranges::all_of(split(line, " "), is_one_character));
  };
  if (lines.size() == 1)
    return is_row(lines[0]) && !is_paired(lines[0]) && !has_substance(lines[0]) && lines[0].size() < 16;
  return std::ranges::all_of(lines, is_row) &&
         (!std::ranges::all_of(lines, is_paired) || std::ranges::none_of(lines, has_substance));
}

bool has_bracketed_rows(const Lines& lines) {
  if (is_rectangle_of_signs(lines)) return false;
  bool has_lists = false;
  bool has_cells = false;
  for (const std::string_view line : lines) {
    if (is_filler(line)) continue;
    const Brackets brackets = brackets_on(line);
    if (brackets.are_nested) return true;
    has_lists = has_lists || brackets.lists > 0;
    has_cells = has_cells || brackets.are_cells;
  }
  if (lines.size() == 1)
    return has_lists ||
           (is_one_of(lines[0].front(), "[{") && lines[0].find_first_of("]}") >= lines[0].size() - 1);
  return has_lists && !has_cells;
}

bool is_lower_case_name(std::string_view word) {
  const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
  return !std::ranges::search_n(word, 4, true, {}, is_lower).empty() && !is_color_name(word) &&
         !is_hex_color(word);
}

bool is_prose_or_code(std::string_view line) {
  const Lines words = split(line.substr(0, 400), " \t");
  const bool is_sentence = words.size() >= 4 && std::ranges::any_of(words, is_function_word);
  const bool has_name = std::ranges::any_of(split(line.substr(0, 400), " \t,;:|=\"'"), is_lower_case_name);
  return is_sentence ||
         (has_name && (line.find_first_of("=$<") != std::string_view::npos || contains(line, ": ") ||
                       line.starts_with('#') || is_one_of(line.back(), ";{")));
}

// Such text is searched for bracketed grids, and is never taken line by line.
bool is_document(const Lines& lines) {
  const std::size_t count = std::ranges::count_if(lines, is_prose_or_code);
  return count >= 3 && 5 * count > 2 * lines.size();
}

bool looks_like_code(std::string_view head) {
  const std::string plain = is_ascii(head) ? std::string(head) : tidied(head, Tidy::punctuation);
  if (contains(plain, "Input:") || contains(plain, "输入:")) {
    if (contains(plain, "= \"") || contains(plain, "[[")) return true;
  }
  Lines lines;
  for (const std::string_view line : split(plain, "\n")) {
    if (!trim(line).empty() && !is_comment(line)) lines.push_back(trim(line));
  }
  // A few keys above typed rows, as in YAML, are no document.
  const bool has_rows_under_keys = !contains(trim(plain), "\n\n") &&
                                   plain.find_first_of("[{(") == std::string::npos &&
                                   std::ranges::count_if(lines, is_prose_or_code) + 2 <= std::ssize(lines);
  return !lines.empty() && (has_bracketed_rows(lines) || (is_document(lines) && !has_rows_under_keys));
}

}  // namespace

Format format_of(Input& input) {
  if (starts_with_records(input)) return Format::json;
  const std::string_view first = first_line_of(input);
  if (is_tatham(first)) return Format::tatham;
  const auto start = static_cast<std::size_t>(first.data() - input.ahead().data());
  while (input.ahead().size() < start + kHeadBytes && input.extend()) {
  }
  const std::string_view head = input.ahead().substr(start, kHeadBytes);
  refuse_foreign_text(head);
  const std::string_view before_record = head.substr(0, head.find(std::string("\n\n").append(kRecordStart)));
  if (input.ahead().starts_with(kSettingsMark)) return Format::rows;
  const std::string_view comments = input.ahead().substr(0, std::min(start, kHeadBytes));
  if (contains(comments, "Input:") || contains(comments, "输入：")) return Format::code;
  return looks_like_code(contains(before_record, "\n") ? before_record : head) ? Format::code : Format::rows;
}

}  // namespace minpaint::formats
