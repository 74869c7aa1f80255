#include "formats/rows/asides.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "formats/cell_kinds.hpp"
#include "formats/json/keys.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kJudgedBytes = 2048;
constexpr std::size_t kLongestKey = 24;
constexpr std::string_view kBetweenWords = " \t,;|\"";

// "0 1 2", "V1,V2,V3" or "[,1] [,2] [,3]", perhaps after a corner. Returns how many columns it labels, or 0.
std::size_t columns_labeled(std::string_view text, const Table& table) {
  std::vector<std::string_view> labels = split(text, " \t,;|\"[]-:/");
  std::erase_if(labels, [](std::string_view label) { return !has_substance(label); });
  if (labels.size() == 1 && table.width > 1) labels = some_cells(labels.front(), {});
  if (labels.size() == table.width + 1) labels.erase(labels.begin());
  return counts_up(labels) ? labels.size() : 0;
}

// "Make the target B" cannot be used, and must not be lost.
bool speaks_of_setting(std::string_view text) {
  bool has_color = false;
  bool has_order = false;
  for (const std::string_view word : split(text, " \t,;|\":=().!")) {
    if (word.size() < 3 || !is_letter(word.front())) continue;
    const Meaning meaning = meaning_of(word);
    if (meaning == Meaning::target || meaning == Meaning::origin || word == "into" || word == "top-left")
      return true;
    has_color = has_color || is_color_name(word);
    has_order = has_order || is_listed(word, " make turn paint fill dye end all everything ");
  }
  return (has_color && has_order) || contains(text, "目标") || contains(text, "染成") ||
         contains(text, "起点");
}

// "RG,G" or "Board: R G G" is a row that went wrong, and no title.
bool is_made_of_cells(std::string_view text, const Table& table, const std::vector<Color>& palette) {
  std::set<std::string> colors = {"."};
  unsigned kinds = 0;
  for (const Color& color : palette) {
    colors.insert(fold_case(color.name));
    kinds |= kind_of(color.name);
  }
  const auto is_known = [&](std::string_view cell) { return colors.contains(fold_case(cell)); };
  std::vector<std::string_view> words = split(text, kBetweenWords);
  if (table.separator.is_delimiter() && divides(text, table.separator))
    words = some_cells(text, table.separator);
  std::size_t known_cells = 0;
  std::size_t known_bytes = 0;
  std::size_t bytes = 0;
  for (const std::string_view word : words) {
    const std::vector<std::string_view> characters = some_cells(word, {"", table.separator.holds_groups});
    const std::size_t known =
        is_known(word) ? characters.size() : std::ranges::count_if(characters, is_known);
    if (words.size() == 1 && 2 * known > characters.size()) return true;
    bytes += word.size();
    if (known < characters.size()) continue;
    known_cells += is_known(word) ? 1 : known;
    known_bytes += word.size();
  }
  if (2 * known_bytes > bytes ||
      (table.separator.is_delimiter() && words.size() == table.width && 2 * known_cells >= table.width) ||
      known_cells >= std::max<std::size_t>(table.width, 3))
    return true;
  // Or it has a few new colors, of the board's kind.
  const std::vector<std::string_view> cells = some_cells(text, table.separator);
  if (!table.separator.is_none() && cells.size() > 1 && (kinds & (kWord | kColorName)) == 0 &&
      std::ranges::all_of(cells, is_one_character))
    return true;
  std::set<std::string_view> unknown;
  for (const std::string_view cell : cells) {
    if ((kind_of(cell) & kinds & ~kWord) == 0 && !is_known(cell)) return false;
    if (!is_known(cell)) unknown.insert(cell);
  }
  return !table.separator.is_none() || unknown.size() <= 2;
}

// "23 10 3" above ten rows of ten, or a level's number. Two that are not the size may be a start.
Aside::Role role_of_numbers(const std::vector<std::size_t>& numbers, const Table& table,
                            const std::vector<Color>& palette) {
  const auto has = [&](std::size_t number) { return std::ranges::count(numbers, number) > 0; };
  const bool is_row = !table.separator.is_none() && numbers.size() + 1 >= table.width && !palette.empty() &&
                      palette.front().is_number;
  if (is_row) return Aside::Role::row;
  if (numbers.size() == 1)
    return std::ranges::count(palette, std::to_string(numbers[0]), &Color::name) > 0 ? Aside::Role::row
                                                                                     : Aside::Role::remark;
  const bool fits = numbers.size() == 2 ? numbers[0] == table.width && numbers[0] == table.rows.size() &&
                                              numbers[1] == palette.size()
                                        : has(table.rows.size()) && has(table.width);
  return fits ? Aside::Role::remark : Aside::Role::other_size;
}

}  // namespace

bool is_filler(std::string_view text) {
  text = trim(text, "\";");
  return text.empty() || text == ">>>" || text == "'''" || text == "`" || text.starts_with("sep=") ||
         (text.size() > 2 && is_one_of(text.front(), "[(") && is_digit(text[1]) && contains(text, " row"));
}

std::optional<Size> size_given(std::string_view line, std::size_t rows, std::size_t cols) {
  std::vector<std::size_t> numbers = size_numbers(line);
  if (numbers.empty() || rows * cols == 1) return std::nullopt;
  const Size own = {static_cast<int>(rows), static_cast<int>(cols)};
  if (numbers.size() == 1 && rows == 1 && numbers[0] == cols) return own;
  numbers.push_back(numbers[0]);
  if (std::minmax(numbers[0], numbers[1]) == std::minmax(rows, cols)) return own;
  if (rows == 1 && numbers[0] <= cols && numbers[1] <= cols && numbers[0] * numbers[1] == cols)
    return Size{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
  return std::nullopt;
}

std::optional<Setting> setting_in(std::string_view line) {
  line = trim(line.substr(0, kJudgedBytes), " \t,;|\"#/");
  std::size_t end = line.find_first_of(":=,;\t");
  if (end == std::string_view::npos) end = line.rfind(' ');
  if (end == std::string_view::npos && line.starts_with("目标"))
    end = std::string_view(line.starts_with("目标颜色") ? "目标颜色" : "目标").size();
  if (end > kLongestKey) return std::nullopt;
  const Setting setting = {trim(line.substr(0, end)), trim(line.substr(end), " \t:=,;\"'()")};
  const Meaning meaning = meaning_of(setting.key);
  if (setting.value.empty()) return std::nullopt;
  const bool is_limit =
      (meaning == Meaning::limit || meaning == Meaning::moves || meaning == Meaning::max_moves) &&
      size_numbers(setting.value).size() == 1 && is_digit(setting.value.back());
  const bool is_target = meaning == Meaning::target && (line[end] != ' ' || kind_of(setting.value) != kWord);
  return is_limit || is_target || (meaning == Meaning::origin && line[end] != ' ') ? std::optional(setting)
                                                                                   : std::nullopt;
}

Aside::Role role_of(const Line& line, const Table& table, const std::vector<Color>& palette) {
  using Role = Aside::Role;
  const std::string_view text = trim(line.text.substr(0, kJudgedBytes), kBetweenWords);
  const bool is_above = line.number < table.rows.front().number;
  if (line.number == table.rows.front().number) return Role::row;
  if (is_filler(text) || is_comment(text)) return Role::filler;
  if (is_above && size_given(text, table.rows.size(), table.width)) return Role::size;
  const std::size_t labels = is_above ? columns_labeled(text, table) : 0;
  const bool may_be_pair = labels == 2 && line.text.starts_with(text) && !palette.empty() &&
                           kind_of(palette.front().name) == kind_of(text.substr(0, 1));
  if (labels == table.width && !may_be_pair) return Role::header;
  if (labels > 2 || may_be_pair) return Role::row;
  const std::vector<std::size_t> numbers = size_numbers(text);
  if (is_above && !numbers.empty() && (numbers.size() > 1 || !table.separator.is_none() || text.size() == 1))
    return role_of_numbers(numbers, table, palette);
  if (setting_in(text)) return Role::setting;
  if (speaks_of_setting(text)) return Role::unread_setting;
  return is_made_of_cells(text, table, palette) ? Role::row : Role::remark;
}

}  // namespace minpaint::formats
