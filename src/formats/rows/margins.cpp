#include "formats/rows/margins.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

#include "formats/cell_kinds.hpp"
#include "formats/input_limits.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

using Way = std::optional<Trimmed>;

constexpr std::size_t kMostWays = 48;
constexpr std::size_t kMostLinesHeld = 2 * kMostRows;
constexpr std::size_t kLongestLabel = 24;

// Keeps the longest run of lines in which each `follows` the one above, and cuts each. `cut` gives nothing
// for a line that lacks the margin.
template <class Cut, class Follows>
Way cut_run(const Trimmed& from, int cost, const Cut& cut, const Follows& follows) {
  const std::span<const Line> lines = from.lines;
  std::span<const Line> best;
  for (std::size_t start = 0, end = 0; end < lines.size(); ++end) {
    if (!cut(trim(lines[end].text))) {
      start = end + 1;
      continue;
    }
    if (end > start && !follows(trim(lines[end - 1].text), trim(lines[end].text))) start = end;
    if (end + 1 - start >= best.size()) best = lines.subspan(start, end + 1 - start);
  }
  if (best.empty() || (best.size() == 1 && lines.size() > 2)) return std::nullopt;
  Trimmed way = {{best.begin(), best.end()},
                 from.outside,
                 from.cost + cost,
                 from.had_labels,
                 from.ruled_off,
                 from.notes};
  for (Line& line : way.lines) line.text = cut(trim(line.text)).value_or("");
  way.outside.insert(way.outside.end(), lines.begin(), best.begin());
  way.outside.insert(way.outside.end(), best.end(), lines.end());
  return way;
}

bool starts_alike(std::string_view line, std::string_view next) {
  return take_character(line) == take_character(next);
}

// "> R G G" or "- RGG".
Way without_bullets(const Trimmed& from) {
  const auto cut = [](std::string_view line) -> std::optional<std::string_view> {
    if (line.empty()) return std::nullopt;
    const std::string_view bullet = take_character(line);
    const bool is_bullet = contains(">│", bullet) || (contains("-*+•·◦–—|", bullet) && line.starts_with(' '));
    return is_bullet ? std::optional(line) : std::nullopt;
  };
  Way way = cut_run(from, 1, cut, starts_alike);
  if (!way) return way;
  // Among spaced cells it could have been a column.
  const Line& first = *std::ranges::find(from.lines, way->lines.front().number, &Line::number);
  const std::string_view bullet = trim(first.text).substr(0, 1);
  if (contains("-*+", bullet) && usual_separator(way->lines.back().text).is_spaces())
    way->notes.push_back(
        coded("set-aside", fmt::format("the {} before each row was left out", quote(bullet))));
  return way;
}

// "+---+---+", "|:-:|:-:|" or "═══". Returns the stroke that it is drawn with, or 0.
char32_t stroke_of(std::string_view line) {
  char32_t stroke = 0;
  std::size_t count = 0;
  for (line = trim(line); !line.empty();) {
    const char c = line.front();
    const char32_t point = take_code_point(line);
    const bool is_stroke =
        is_one_of(c, "-=_~") || std::u32string_view(U"—─━═┄┈").find(point) != std::u32string_view::npos;
    const bool is_corner = point < 0x80 && (count == 0 || line.empty()) && !has_substance({&c, 1});
    if (!is_stroke && !is_corner && !is_box_drawing(point) && !is_one_of(c, " \t+|:,;")) return 0;
    if (is_stroke && stroke == 0) stroke = point;
    count += c == ' ' ? 0 : 1;
  }
  return count >= 3 || (count == 2 && stroke >= 0x80) ? stroke : 0;
}

Way without_rules(const Trimmed& from) {
  const auto is_rule = [](const Line& line) { return stroke_of(line.text) != 0; };
  const auto content = std::ranges::find_if_not(from.lines.rbegin(), from.lines.rend(), is_rule);
  if (content == from.lines.rend() || std::ranges::none_of(from.lines, is_rule)) return std::nullopt;
  Trimmed way = from;
  way.lines.clear();
  way.cost += 1;
  std::array<char32_t, 3> stroke_above{};  // Each of the first lines that are kept.
  bool could_be_row = false;
  for (const Line& line : from.lines) {
    const char32_t stroke = stroke_of(line.text);
    if (stroke == 0) way.lines.push_back(line);
    if (stroke != 0 && way.lines.size() < stroke_above.size()) stroke_above.at(way.lines.size()) = stroke;
    if (stroke == 0 || stroke >= 0x80 || trim(line.text).size() != trim(content->text).size() ||
        line.text.find_first_of("|+") != std::string_view::npos || std::exchange(could_be_row, true))
      continue;
    way.notes.push_back(coded("set-aside", quote(trim(line.text)) + " was taken as a rule", line.number));
  }
  // One rule among many rows may part two boards.
  const auto has_gap = [](const Line& line, const Line& next) { return next.number > line.number + 1; };
  for (std::size_t i = 2; i < way.lines.size(); ++i) {
    const bool is_alone = !has_gap(way.lines[i - 2], way.lines[i - 1]) && i + 1 < way.lines.size() &&
                          !has_gap(way.lines[i], way.lines[i + 1]);
    if (is_alone && has_gap(way.lines[i - 1], way.lines[i])) way.lines[i].gap = Line::Gap::comment;
  }
  if (stroke_above[1] != 0 && stroke_above[1] != stroke_above[2]) way.ruled_off = way.lines.front().number;
  return way;
}

// "|RGG|", "[R G G]" or a row in quotes.
Way without_frame(const Trimmed& from) {
  const auto cut = [](std::string_view line) -> std::optional<std::string_view> {
    constexpr std::string_view kLefts = "|│┃║`\"'[({<";
    constexpr std::string_view kRights = "|│┃║`\"'])}>";
    if (line.empty() || is_color_code(line)) return std::nullopt;
    const std::string_view left = take_character(line);
    const std::size_t kind = kLefts.find(left);
    if (kind == std::string_view::npos) return std::nullopt;
    const std::string_view right = kRights.substr(kind, left.size());
    const std::size_t end = contains("|│┃║", left) ? line.rfind(right) : line.find(right);
    if (end == 0 || end == std::string_view::npos || end + right.size() != line.size()) return std::nullopt;
    return line.substr(0, end);
  };
  return cut_run(from, 1, cut, starts_alike);
}

// "RGG," in a list, or "RGG,," from a spreadsheet that holds each row in one cell.
Way without_ends(const Trimmed& from) {
  const auto cut = [](const Line& line) { return trim(line.text, " \t,;|"); };
  const auto has_end = [&](const Line& line) { return cut(line).size() < trim(line.text).size(); };
  if (2 * std::ranges::count_if(from.lines, has_end) < std::ssize(from.lines)) return std::nullopt;
  // Where a row has several cells, the empty ones at its ends are holes.
  const auto has_more = [&](const Line& line) {
    return has_end(line) && usual_separator(cut(line)).is_delimiter();
  };
  if (std::ranges::any_of(from.lines, has_more)) return std::nullopt;
  Trimmed way = from;
  way.cost += 1;
  for (Line& line : way.lines) line.text = cut(line);
  return way;
}

// The start of a row up to its first number: "3", "Row 3", "[3" or "第三行". Or else its first word.
std::string_view label_of(std::string_view line) {
  const std::string_view head = line.substr(0, kLongestLabel);
  const std::size_t word = std::min(head.find_first_of(" \t,;:|.)-=\"", 1), head.size());
  const std::size_t digit = head.find_first_of("0123456789");
  const bool has_number =
      digit <= word || (word > 1 && digit == word + 1 && head[word] == ' ' && !is_digit(head[0]) &&
                        head.find_first_of(":=.)", digit) < digit + 4);
  if (!has_number) return head.substr(0, word == kLongestLabel ? 0 : word);
  std::string_view rest = line.substr(std::min(head.find_first_not_of("0123456789", digit), head.size()) - 1);
  take_character(rest);  // A keycap is more than its digit.
  if (rest.starts_with("行")) take_character(rest);
  return line.substr(0, line.size() - rest.size());
}

// What follows a label and the signs that set it off: ". ", ",] ", " | " or the row's own separator.
std::optional<std::string_view> after_label(std::string_view line) {
  const std::string_view label = label_of(line);
  std::string_view rest = line.substr(label.size());
  if (label.empty() || (is_ascii(label) && has_substance(rest.substr(0, 1)) && !rest.starts_with("│")))
    return std::nullopt;
  if (rest.starts_with('"') && label.starts_with('"')) rest.remove_prefix(1);
  const std::size_t whole = rest.size();
  if (rest.starts_with(",]")) rest.remove_prefix(2);
  if (!rest.empty() && is_one_of(rest.front(), ".:)]")) rest.remove_prefix(1);
  while (rest.starts_with(' ')) rest.remove_prefix(1);
  if (rest.empty()) return std::nullopt;
  std::string_view after = rest;
  const std::string_view sign = take_character(after);
  const bool parts = contains(",;|│┃║\t=", sign) || (sign == "/" && after.starts_with(' ')) ||
                     (rest.size() == whole && kind_of(sign) == kSign && is_ascii(label));
  return parts ? after : rest;
}

// "1. RGG", "Row 0: R,G,G" and "0,R,G,G" count; "top,R,G,G" and "第一行：红绿绿" are names.
Way without_labels(const Trimmed& from) {
  const auto is_name = [&](std::string_view line) {
    const std::string_view label = trim(label_of(line), "\"");
    const auto has_as_cell = [&](const Line& other) {
      return contains(
          trim(other.text).substr(0, 1024).substr(std::min<std::size_t>(2, trim(other.text).size())), label);
    };
    return std::ranges::none_of(std::span(from.lines).first(std::min<std::size_t>(from.lines.size(), 16)),
                                has_as_cell) &&
           !label.empty() && kind_of(label) == kWord && has_substance(label) && count_in(label).value < 0;
  };
  Way best;
  for (const int step : {1, -1, 0}) {
    const auto follows = [&](std::string_view line, std::string_view next) {
      if (step == 0) return is_name(line) && is_name(next) && label_of(line) != label_of(next);
      return count_in(label_of(line)).is_followed_by(count_in(label_of(next)), step);
    };
    Way way = cut_run(from, step == 0 ? 3 : 2, after_label, follows);
    if (!way || way->lines.size() < 2 || (best && best->lines.size() >= way->lines.size())) continue;
    const std::size_t lowest = (step == 1 ? way->lines.front() : way->lines.back()).number;
    const std::string_view label = label_of(trim(std::ranges::find(from.lines, lowest, &Line::number)->text));
    if (step == 0 || count_in(label).is_first()) best = std::move(way);
  }
  if (!best) return best;
  best->had_labels = true;
  best->notes.push_back(coded("set-aside", "what starts each row was taken as its label"));
  return best;
}

Way without_empty_rows(const Trimmed& from) {
  Trimmed way = from;
  way.cost += 1;
  return std::erase_if(way.lines, [](const Line& line) { return is_empty_row(line.text); }) > 0 ? Way(way)
                                                                                                : Way();
}

// "R,G;B,R", "R G | B R" or "RRG BBG" hold all the rows on one line.
void add_unfoldings(std::vector<Trimmed>& ways, bool has_size) {
  const Line line = ways.front().lines.front();
  for (const std::string_view mark : {";", "|", ",", " "}) {
    std::vector<Line> pieces = pieces_between(line, mark);
    std::erase_if(pieces, [](const Line& piece) { return trim(piece.text).empty(); });
    if (pieces.size() < 2 || (mark == " " && !has_size && has_lower_case(line.text))) continue;
    const bool are_parted = !usual_separator(pieces.front().text).is_none();
    ways.push_back({.lines = std::move(pieces), .cost = are_parted ? 1 : 4});
    return;
  }
}

}  // namespace

std::vector<Line> pieces_between(const Line& line, std::string_view mark) {
  std::vector<Line> pieces;
  pieces.reserve(16);
  for (std::string_view text = line.text; !trim(text.substr(0, 1)).empty() || !trim(text).empty();) {
    if (pieces.size() == kMostRows)
      fail_as("too-large", "the board has over {} rows, which is the limit", kMostRows);
    pieces.push_back({text.substr(0, text.find(mark)), line.number});
    text.remove_prefix(std::min(pieces.back().text.size() + mark.size(), text.size()));
  }
  return pieces;
}

void add_trimmings(std::vector<Trimmed>& ways, bool has_size) {
  if (ways.front().lines.size() == 1 && ways.front().lines.front().text.size() < (1 << 20))
    add_unfoldings(ways, has_size);
  const std::size_t most = std::min(kMostWays, kMostLinesHeld / ways.front().lines.size());
  // From the outside in. Each may be there or not.
  for (const auto take : {without_empty_rows, without_bullets, without_bullets, without_rules, without_frame,
                          without_labels, without_ends, without_frame}) {
    if (take == without_empty_rows && !has_size) continue;
    for (std::size_t i = 0, count = ways.size(); i < count && ways.size() < most; ++i) {
      Way way = take(ways[i]);
      const auto is_same = [&](const Trimmed& known) {
        return std::ranges::equal(known.lines, way->lines, {}, &Line::text, &Line::text);
      };
      if (way && !way->lines.empty() && std::ranges::none_of(ways, is_same)) ways.push_back(std::move(*way));
    }
  }
}

}  // namespace minpaint::formats
