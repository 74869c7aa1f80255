// What may stand before, after and between typed rows. It is known by its form, and not by the tool that
// wrote it. Whether it really is no part of the board is for the score to say.
#include <algorithm>

#include "formats/cell_kinds.hpp"
#include "formats/rows/reading.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kMostWays = 48;
constexpr std::size_t kLongestLabel = 24;

// "> R G G" or "- RGG". Each of these cuts gives null for a line that lacks its margin.
std::string_view after_bullet(std::string_view line) {
  const std::string_view bullet = take_character(line);
  return contains(">│", bullet) || (contains("-*+•·◦–—|", bullet) && line.starts_with(' '))
             ? line
             : std::string_view();
}

// "|RGG|", "[R G G]" or a row in quotes.
std::string_view within_frame(std::string_view line) {
  constexpr std::string_view kLefts = "|│┃║`\"'[({<";
  constexpr std::string_view kRights = "|│┃║`\"'])}>";
  const std::string_view left = take_character(line);
  if (!contains(kLefts, left)) return {};
  const std::string_view right = kRights.substr(kLefts.find(left), left.size());
  const std::size_t end = contains("|│┃║", left) ? line.rfind(right) : line.find(right);
  return end > 0 && end < line.size() && end + right.size() == line.size() ? line.substr(0, end)
                                                                           : std::string_view();
}

// "RGG," in a list, or "RGG,," from a spreadsheet. Beside several cells, the empty ones are holes instead.
std::string_view within_ends(std::string_view line) {
  const std::string_view inner = trim(line, " \t,;|");
  return usual_separator(inner).is_delimiter() ? line : inner;
}

// The start of a row up to its first number: "3", "Row 3", "[3" or "第三行". Or else its first word.
std::string_view label_of(std::string_view line) {
  const std::string_view head = line.substr(0, kLongestLabel);
  const std::size_t word = std::min(head.find_first_of(" \t,;:|.)-=\"", 1), head.size());
  const std::size_t digit = head.find_first_of("0123456789");
  const bool has_number = digit <= word || (word > 1 && digit == word + 1 && head[word] == ' ' &&
                                            head.find_first_of(":=.),;|\t", digit) < digit + 4);
  if (!has_number) return head.substr(0, word == kLongestLabel ? 0 : word);
  std::string_view rest = line.substr(std::min(head.find_first_not_of("0123456789", digit), head.size()) - 1);
  take_character(rest);  // A keycap is more than its digit.
  if (rest.starts_with("行")) take_character(rest);
  return line.substr(0, line.size() - rest.size());
}

// "1. RGG", "Row 0: R,G,G", "[1,] 2 1" or "top,R,G,G": a label, and the signs that set it off.
std::string_view after_label(std::string_view line) {
  const std::string_view label = label_of(line);
  std::string_view rest = line.substr(label.size());
  if (label.empty() || (is_ascii(label) && has_substance(rest.substr(0, 1)) && !rest.starts_with("│")))
    return {};
  if (rest.starts_with('"') && label.starts_with('"')) rest.remove_prefix(1);
  const std::size_t whole = rest.size();
  if (rest.starts_with(",]")) rest.remove_prefix(2);
  if (!rest.empty() && is_one_of(rest.front(), ".:)]")) rest.remove_prefix(1);
  while (rest.starts_with(' ')) rest.remove_prefix(1);
  if (rest.empty()) return {};
  std::string_view after = rest;
  const std::string_view sign = take_character(after);
  const bool parts = contains(",;|│┃║\t=", sign) || (sign == "/" && after.starts_with(' ')) ||
                     (rest.size() == whole && kind_of(sign) == kSign && is_ascii(label));
  return parts ? after : rest;
}

template <std::string_view (*kCut)(std::string_view)>
void take_margin(Trimmed& way) {
  for (Line& line : way.lines)
    line.text = trim(line.text).empty() ? std::string_view() : kCut(trim(line.text));
}

void take_labels(Trimmed& way) {
  for (const Line& line : way.lines) way.labels.push_back(trim(label_of(trim(line.text)), "\""));
  take_margin<after_label>(way);
  way.cost += 1;
}

// "+---+---+", "|:-:|:-:|" or "═══".
bool is_rule(std::string_view line) {
  constexpr std::u32string_view kStrokes = U"-=_~—─━═┄┈";
  std::size_t count = 0;
  bool has_stroke = false;
  for (line = trim(line); !line.empty();) {
    const char32_t point = take_code_point(line);
    const bool is_stroke = kStrokes.find(point) != std::u32string_view::npos;
    const char c = point < 0x80 ? static_cast<char>(point) : 'x';
    if (!is_stroke && !is_box_drawing(point) &&
        !is_one_of(c, count == 0 || line.empty() ? "+|:,;*#./\\'" : " \t+|:,;"))
      return false;
    has_stroke = has_stroke || is_stroke;
    if (c != ' ') count += c == 'x' ? 2 : 1;
  }
  return has_stroke && count >= 3;
}

void take_rules(Trimmed& way) {
  for (std::size_t i = 1; i < way.lines.size(); ++i) {
    const std::string_view above = way.lines[i - 1].text;
    const bool is_double = contains(above, "=") || contains(above, "═") || contains(above, "━");
    if (is_rule(above)) way.lines[i].gap = is_double ? Line::Gap::double_rule : Line::Gap::rule;
  }
  std::erase_if(way.lines, [](const Line& line) { return is_rule(line.text); });
}

// "R,G;B,R", "R G | B R" or "RRG BBG" hold all the rows on one line. Beside other lines, only "RRG/BBG" does.
void add_unfolding(std::vector<Trimmed>& ways, bool has_size) {
  std::vector<Line> lines = ways.front().lines;
  const auto line = std::ranges::max_element(
      lines, {}, [](const Line& each) { return std::ranges::count(each.text, '/'); });
  for (const std::string_view mark : split(lines.size() == 1 ? ";\n|\n,\n " : "/", "\n")) {
    std::vector<Line> pieces = pieces_between(*line, mark);
    std::erase_if(pieces, [](const Line& piece) { return trim(piece.text).empty(); });
    if (pieces.size() < 2 || (mark == " " && !has_size && has_lower_case(line->text))) continue;
    pieces.front().gap = line->gap;
    lines.insert(lines.erase(line), pieces.begin(), pieces.end());
    ways.push_back({lines, mark != "/" && usual_separator(pieces.front().text).is_none() ? 4 : 1});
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
    pieces.push_back({text.substr(0, text.find(mark)), line.number + (mark == "\n" ? pieces.size() : 0)});
    text.remove_prefix(std::min(pieces.back().text.size() + mark.size(), text.size()));
  }
  return pieces;
}

void add_trimmings(std::vector<Trimmed>& ways, bool has_size) {
  if (ways.front().lines.size() < 8 && ways.front().lines.front().text.size() < (1 << 20))
    add_unfolding(ways, has_size);
  const std::size_t most = std::min(kMostWays, kMostRows / ways.front().lines.size() + 1);
  // From the outside in. Each may be there or not.
  for (const auto take :
       {take_margin<after_bullet>, take_margin<after_bullet>, take_rules, take_margin<within_frame>,
        take_labels, take_margin<within_ends>, take_margin<within_frame>}) {
    for (std::size_t i = 0, count = ways.size(); i < count && ways.size() < most; ++i) {
      Trimmed way = ways[i];
      take(way);
      way.cost += 1;
      const auto is_same = [&](const Trimmed& known) {
        return std::ranges::equal(known.lines, way.lines, {}, &Line::text, &Line::text);
      };
      if (!std::ranges::all_of(way.lines, is_empty_row, &Line::text) && std::ranges::none_of(ways, is_same))
        ways.push_back(std::move(way));
    }
  }
}

}  // namespace minpaint::formats
