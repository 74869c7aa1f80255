#include "formats/rows/surroundings.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "formats/cell_kinds.hpp"
#include "formats/rows/labels.hpp"
#include "formats/rows/separator.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

using Notes = std::vector<Diagnostic>;

constexpr std::size_t kSampledContent = 64;
constexpr std::size_t kMostLinesAbove = 8;
constexpr std::size_t kLongestLead = 200;
constexpr int kMostLayers = 4;  // A quoted list of boxed rows has three.

constexpr std::array<std::string_view, 5> kPrompts = {">>>", ">>", ">", "$", "julia>"};
constexpr std::string_view kBullets = "-*+>•·◦–—";
constexpr std::array<std::array<std::string_view, 2>, 9> kFrames = {{{"|", "|"},
                                                                     {"│", "│"},
                                                                     {"┃", "┃"},
                                                                     {"║", "║"},
                                                                     {"[", "]"},
                                                                     {"(", ")"},
                                                                     {"{", "}"},
                                                                     {"<", ">"},
                                                                     {"`", "`"}}};

std::span<const Line> sample_of(std::span<const Line> rows) {
  return rows.last(std::min(rows.size(), kSampledContent));
}

std::set<std::string_view> cells_of(std::span<const Line> rows, Separator separator) {
  std::set<std::string_view> cells;
  for (const Line& row : sample_of(rows)) {
    for (const std::string_view cell : some_cells(row.text, separator)) cells.insert(cell);
  }
  return cells;
}

// Whether a line has as many cells as the rows, and one of theirs among them.
bool could_be_among(std::string_view line, std::span<const Line> rows) {
  const Separator separator = find_separator(rows);
  if (span_of(line, separator).count != span_of(rows.back().text, separator).count) return false;
  const std::set<std::string_view> cells = cells_of(rows, separator);
  return std::ranges::any_of(some_cells(line, separator),
                             [&](std::string_view cell) { return cells.contains(cell); });
}

bool is_last_as_wide(std::span<const Line> rows) {
  const std::span<const Line> above = rows.first(rows.size() - 1);
  const Separator separator = find_separator(above);
  return span_of(rows.back().text, separator).count == span_of(above.back().text, separator).count;
}

void take_leads(std::vector<Line>& rows, Notes& notes) {
  for (std::size_t taken = 0; rows.size() > 1 && taken < kMostLinesAbove; ++taken) {
    const std::span<const Line> all = rows;
    const std::string_view first = trim(rows.front().text);
    if (is_lead_out(rows.back().text) && (is_lead_in(first) || !is_last_as_wide(all))) {
      rows.pop_back();
    } else if (is_lead_in(first) && !(first.starts_with("> ") && trim(rows.back().text).starts_with('>')) &&
               !could_be_among(first, all.subspan(1))) {
      notes.emplace_back(quote(first) + " was left out", rows.front().number);
      rows.erase(rows.begin());
    } else {
      break;
    }
  }
}

// "grid = RGB", with the other rows under it or after slashes.
void take_name(std::vector<Line>& rows) {
  const std::string_view first = trim(rows.front().text);
  const std::size_t sign = first.substr(0, 40).find('=');
  if (sign == std::string_view::npos || sign < 2 || !is_letter(first.front())) return;
  const std::string_view name = trim(first.substr(0, sign));
  const std::string_view rest = trim(first.substr(sign + 1), " ;");
  const bool is_name =
      std::ranges::all_of(name, [](char c) { return is_letter(c) || is_digit(c) || c == '_'; });
  if (!is_name || rest.empty() || contains(rest, "=") || first[sign + 1] != ' ' ||
      (name.size() == 1 && could_be_among(first, rows)))
    return;
  if (rows.size() == 1 || (!contains(rows.back().text, "=") && width_of(rest) == width_of(rows.back().text)))
    rows.front().text = rest;
}

bool is_stroke(char32_t point) {
  return point < 0x80
             ? is_one_of(static_cast<char>(point), "-=_~")
             : point == U'—' || (is_box_drawing(point) && point != U'│' && point != U'┃' && point != U'║');
}

// The stroke that a line of nothing but rule characters is drawn with; or 0. Any sign may be a corner.
char32_t stroke_of(std::string_view line) {
  line = trim(line);
  const bool is_long = contains(line.substr(0, 16), "--");
  char32_t stroke = 0;
  std::size_t count = 0;
  for (std::string_view rest = line; !rest.empty(); ++count) {
    const char c = rest.front();
    const char32_t point = take_code_point(rest);
    const bool is_corner = is_long && (count == 0 || rest.empty()) && !has_substance({&c, 1});
    if (is_stroke(point) && (stroke == 0 || count == 1)) stroke = point;
    if (!is_stroke(point) && !is_box_drawing(point) && !is_corner &&
        !is_one_of(c, is_long ? " \t+|:,;" : " \t+|:"))
      return 0;
    if (c == ' ') --count;
  }
  return count >= 3 || (count == 2 && stroke >= 0x80) ? stroke : 0;
}

// Judges lines that are drawn like rules against the lines that are not.
class RuleJudge {
 public:
  explicit RuleJudge(std::span<const Line> content)
      : separator_(find_separator(content)),
        width_(span_of(content.back().text, separator_).count),
        cells_(cells_of(content, separator_)),
        are_signs_(std::ranges::none_of(cells_, has_substance)) {}

  bool is_shaped_like_row(std::string_view line) const {
    return span_of(line, separator_).count == width_ &&
           std::ranges::all_of(some_cells(line, separator_), is_one_character);
  }

  bool is_row(std::string_view line) const {
    if (!is_shaped_like_row(line)) return false;
    const std::vector<std::string_view> own = some_cells(line, separator_);
    return (!separator_.is_delimiter() && (are_signs_ || cells_.size() == 1) && is_ascii(line)) ||
           std::ranges::any_of(own,
                               [&](std::string_view cell) { return cell != "|" && cells_.contains(cell); });
  }

 private:
  Separator separator_;
  std::size_t width_;
  std::set<std::string_view> cells_;
  bool are_signs_;
};

// Returns whether one sets the first line apart.
bool take_rules(std::vector<Line>& rows, Notes& notes) {
  std::vector<Line> content;
  for (const Line& line : rows) {
    if (stroke_of(line.text) == 0 && content.size() < kSampledContent) content.push_back(line);
  }
  if (content.empty() || content.size() == rows.size()) return false;
  const RuleJudge judge(content);
  std::vector<Line> kept;
  std::array<char32_t, 3> stroke_before{};  // The first three lines that are kept.
  for (const Line& line : rows) {
    const char32_t stroke = stroke_of(line.text);
    // Markdown has a rule under the first line, whatever the cells are.
    const bool is_markdown = &line == &rows[1] && trim(line.text).starts_with('|') &&
                             trim(rows[0].text).starts_with('|') && has_substance(content.back().text);
    if (stroke == 0 || (!is_markdown && judge.is_row(line.text))) {
      kept.push_back(line);
      continue;
    }
    if (kept.size() < stroke_before.size()) stroke_before[kept.size()] = stroke;
    if (!is_markdown && stroke < 0x80 && judge.is_shaped_like_row(line.text) &&
        notes.size() < kMostLinesAbove)
      notes.emplace_back(fmt::format("{} was taken as a rule; if it is a row, give {}",
                                     quote(trim(line.text)), option("size")),
                         line.number);
  }
  rows = std::move(kept);
  const bool has_header =
      rows.size() > 1 && stroke_before[1] != 0 && (rows.size() == 2 || stroke_before[1] != stroke_before[2]);
  if (!has_header || rows.front().text.find_first_not_of("| \t") != std::string_view::npos) return has_header;
  rows.erase(rows.begin());  // An empty header.
  return false;
}

// The last lines of which `holds`, if they are all; or if those above them are few and cannot be rows like
// them.
template <class Holds>
std::span<Line> last_lines_where(std::vector<Line>& rows, const Holds& holds) {
  const auto start = std::find_if_not(rows.rbegin(), rows.rend(), [&](const Line& line) {
                       return holds(trim(line.text));
                     }).base();
  const std::span<Line> run(start, rows.end());
  if (run.size() == rows.size()) return run;
  if (run.size() < 2 || rows.size() - run.size() > kMostLinesAbove ||
      could_be_among(std::prev(start)->text, run))
    return {};
  return run;
}

bool take_frame(std::vector<Line>& rows, bool is_ruled) {
  for (const auto& frame : kFrames) {
    const std::string_view left = frame[0];
    const std::string_view right = frame[1];
    const std::span<Line> framed = last_lines_where(rows, [&](std::string_view line) {
      const bool is_one_pair = left == right || line.find(right) == line.size() - right.size();
      return line.size() > left.size() + right.size() && line.starts_with(left) && line.ends_with(right) &&
             is_one_pair;
    });
    if (framed.empty() ||
        (!is_ruled && is_ascii(left) && std::ranges::none_of(framed, has_substance, &Line::text)))
      continue;
    if (std::ranges::all_of(framed, [](const Line& line) { return is_color_code(trim(line.text)); }))
      continue;
    for (Line& line : framed)
      line.text = trim(line.text).substr(left.size(), trim(line.text).size() - left.size() - right.size());
    return true;
  }
  return false;
}

bool take_bullets(std::vector<Line>& rows, Notes& notes) {
  std::string_view last = trim(rows.back().text);
  if (last.empty()) return false;
  const std::string_view bullet = take_character(last);
  if (!contains(kBullets, bullet) && bullet != "|" && bullet != "│") return false;
  const std::string lead = std::string(bullet) + (bullet == ">" || bullet == "│" ? "" : " ");
  const std::span<Line> run = last_lines_where(
      rows, [&](std::string_view line) { return line.size() > lead.size() && line.starts_with(lead); });
  std::vector<Line> rest(run.begin(), run.end());
  for (Line& line : rest) line.text = trim(line.text).substr(lead.size());
  if (rest.empty()) return false;
  // If the sign is a cell further on, or all the cells are signs, it may be a column of the board.
  const Separator separator = find_separator(rest);
  const std::set<std::string_view> cells = cells_of(rest, separator);
  const bool is_spaced_apart = lead.ends_with(' ') || last.starts_with(' ');
  const bool stands_apart =
      is_spaced_apart && !separator.is_spaces() && span_of(rest.back().text, separator).count > 1;
  const bool is_nested = trim(rest.back().text).starts_with("> ") && bullet == ">" && rest.size() > 1;
  if (!stands_apart && !is_nested &&
      (cells.contains(bullet) || std::ranges::none_of(cells, has_substance) || rest.size() == 1))
    return false;
  std::ranges::copy(rest, run.begin());
  if (!stands_apart && bullet != "|" && bullet != "│")
    notes.emplace_back(fmt::format("the {} before each row was left out; if it is a cell, give {}",
                                   quote(bullet), option("size")));
  return true;
}

// The length of a label with a sign of its own at the start of a line: "1.", "Row 2:", "[3,]", "r4 =", "A)".
// Or 0.
std::size_t signed_label_length(std::string_view line) {
  constexpr std::string_view kClosers = ".:)]=|";
  const std::string_view head = line.substr(0, 20);
  std::size_t end = head.size() > 1 && is_letter(head[0]) && is_one_of(head[1], ".:)")
                        ? 1
                        : head.find_first_not_of("0123456789", head.find_first_of("0123456789"));
  if (end == std::string_view::npos) return 0;
  const std::size_t after_count = end;
  while (end < head.size() &&
         (is_one_of(head[end], kClosers) || (end == after_count && is_one_of(head[end], ", "))))
    ++end;
  const std::string_view signs = trim(head.substr(after_count, end - after_count), ", ");
  const std::string_view rest = line.substr(end);
  if (signs.empty() || trim(rest).empty() || (signs == "." && !rest.starts_with(' '))) return 0;
  // A sign that comes again is the separator, or a decimal point.
  const std::size_t again = signs == "." ? rest.find(". ") : rest.find(signs);
  const bool recurs =
      again != std::string_view::npos && (signs != "." || (again > 0 && is_digit(rest[again - 1])));
  const bool is_set_off = rest.starts_with(' ') && (signs == ":" || is_one_of(signs.back(), ")]"));
  return recurs && !is_set_off ? 0 : end;
}

bool take_signed_labels(std::vector<Line>& rows) {
  auto start = rows.end();
  while (start != rows.begin() && signed_label_length(trim(std::prev(start)->text)) > 0) --start;
  const std::span<Line> run(start, rows.end());
  if (run.size() < std::min<std::size_t>(rows.size(), 2) || rows.size() - run.size() > kMostLinesAbove)
    return false;
  std::vector<std::string_view> labels;
  for (const Line& line : run)
    labels.push_back(trim(line.text).substr(0, signed_label_length(trim(line.text))));
  const std::string_view rest = trim(run.back().text).substr(labels.back().size());
  const bool is_apart = rest.starts_with(' ') && !labels.back().ends_with('|');
  const bool has_more = !is_one_character(trim(rest));
  if (!counts_up(labels) || (!is_apart && (run.size() < 2 || !has_more))) return false;
  for (std::size_t i = 0; i < run.size(); ++i) run[i].text = trim(run[i].text).substr(labels[i].size());
  return true;
}

}  // namespace

Surroundings take_surroundings(std::vector<Line>& rows, Notes& notes) {
  Surroundings found;
  if (rows.empty()) return found;
  take_leads(rows, notes);
  take_name(rows);
  bool is_ruled = false;
  for (int layer = 0; layer < kMostLayers; ++layer) {
    const std::size_t before = rows.size();
    found.has_header = take_rules(rows, notes) || found.has_header;
    is_ruled = is_ruled || rows.size() < before;
    if (take_frame(rows, is_ruled) || take_bullets(rows, notes)) continue;
    if (found.had_row_labels || !take_signed_labels(rows)) break;
    found.had_row_labels = true;
  }
  return found;
}

bool is_lead_in(std::string_view line) {
  line = trim(line);
  if (line.size() > kLongestLead || line.empty()) return false;
  if (line.ends_with(R"(""")") || line.ends_with("'''")) return true;
  const std::string_view first_word = line.substr(0, line.find(' '));
  if (!std::ranges::any_of(line, is_letter)) return false;
  return is_one_of(line.back(), "=:`") || line.starts_with("In [") ||
         std::ranges::count(kPrompts, first_word) > 0;
}

bool is_lead_out(std::string_view line) {
  line = trim(line);
  if (line.size() > kLongestLead || line.empty()) return false;
  const bool is_count =
      line.size() > 2 && is_one_of(line.front(), "[(") && is_digit(line[1]) && contains(line, " row");
  const std::string_view bare = trim(line, ";");
  return is_count || bare == R"(""")" || bare == "'''" || bare == "`" ||
         std::ranges::count(kPrompts, line) > 0 || (line.starts_with("In [") && line.ends_with("]:"));
}

}  // namespace minpaint::formats
