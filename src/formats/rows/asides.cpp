// The lines above and below a typed board.
#include <algorithm>
#include <set>

#include "formats/cell_kinds.hpp"
#include "formats/json/keys.hpp"
#include "formats/rows/reading.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kLongestKey = 24;
constexpr std::string_view kBetweenWords = " \t,;|\"";

// A bare prompt, the quotes that close a string, or "[3 rows x 4 columns]".
bool is_filler(std::string_view text) {
  return text.empty() || text == "'''" || text == "`" || text.starts_with("sep=") || is_comment(text) ||
         (text.size() > 2 && is_one_of(text.front(), "[(") && is_digit(text[1]) && contains(text, " row"));
}

// "0 1 2", "Col 1,Col 2" or "[,1] [,2] [,3]", perhaps after a corner. Returns how many columns it labels, or
// 0.
std::size_t columns_labeled(std::string_view text, const Table& table) {
  std::vector<std::string_view> labels = split(text, " \t,;|\"[]-:/");
  std::erase_if(labels, [](std::string_view label) { return !has_substance(label); });
  if (table.separator.is_delimiter() && labels.size() > table.width + 1)
    labels = some_cells(text, table.separator);
  if (labels.size() == 1 && table.width > 1) labels = some_cells(labels.front(), {});
  if (labels.size() == table.width + 1) labels.erase(labels.begin());
  return counts_up(labels) ? labels.size() : 0;
}

// "RG,G" or "Board: R G G" is a row that went wrong, and no title. So is "Y Y P" among other letters.
bool is_made_of_cells(std::string_view text, const Table& table, const std::vector<Color>& palette) {
  std::set<std::string> colors = {"."};
  unsigned kinds = 0;
  for (const Color& color : palette) colors.insert(fold_case(color.name)), kinds |= kind_of(color.name);
  const auto is_known = [&](std::string_view cell) { return colors.contains(fold_case(cell)); };
  const std::vector<std::string_view> cells = some_cells(text, table.separator);
  const bool is_parted = table.separator.is_delimiter() && cells.size() > 1;
  const std::vector<std::string_view> words = is_parted ? cells : split(text, kBetweenWords);
  std::size_t known_cells = 0;
  std::ptrdiff_t balance = 0;  // The bytes that are the board's cells, less the others.
  for (const std::string_view word : words) {
    const Separator within = {contains(word, " ") ? " " : "", table.separator.holds_groups};
    const std::vector<std::string_view> parts = is_known(word) ? std::vector{word} : some_cells(word, within);
    const std::size_t known = std::ranges::count_if(parts, is_known);
    const bool is_whole_row = words.size() == 1 || (table.separator.is_none() && parts.size() == table.width);
    const bool counts = is_whole_row ? 2 * known > parts.size() : known == parts.size();
    known_cells += counts ? parts.size() : 0;
    balance += counts ? std::ssize(word) : -std::ssize(word);
  }
  const std::size_t known_words = std::ranges::count_if(words, is_known);
  if (balance > 0 || known_cells >= std::max<std::size_t>(table.width, 3) ||
      (words.size() + 1 >= table.width &&
       2 * known_words >= words.size() + (is_parted || words.size() > 3 ? 0 : 1)))
    return true;
  const auto is_of_kind = [&](std::string_view cell) {
    return is_known(cell) || (kind_of(cell) & kinds & ~kWord) != 0 ||
           (!table.separator.is_none() && cells.size() > 1 && is_one_character(cell));
  };
  std::set<std::string_view> unknown(cells.begin(), cells.end());
  std::erase_if(unknown, is_known);
  if (table.separator.is_none()) return unknown.size() <= 2 && std::ranges::all_of(cells, is_of_kind);
  // A remark may follow the row, as in "R G G <- top".
  const auto row = std::span(cells).first(std::min(cells.size(), std::max<std::size_t>(table.width, 3)));
  return std::ranges::all_of(row, is_of_kind);
}

// "23 10 3" above ten rows of ten, or a level's number. Two that are not the size may be a start.
Role role_of_numbers(const std::vector<std::size_t>& numbers, const Table& table,
                     const std::vector<Color>& palette) {
  const auto has = [&](std::size_t number) { return std::ranges::count(numbers, number) > 0; };
  const bool has_numbers = palette.front().is_number;
  if (has_numbers && !table.separator.is_none() && numbers.size() + 1 >= table.width) return Role::row;
  if (numbers.size() == 1)
    return std::ranges::count(palette, std::to_string(numbers[0]), &Color::name) > 0 ? Role::row
                                                                                     : Role::remark;
  const bool fits =
      has(table.rows.size()) && has(table.width) && (numbers.size() > 2 || numbers[1] == palette.size());
  return fits ? Role::remark : Role::other_size;
}

}  // namespace

std::string_view aside_text(std::string_view line) {
  return trim(line.substr(0, 2048), " \t,;|\">");
}

std::optional<Size> size_given(std::string_view line, std::size_t rows, std::size_t cols) {
  std::vector<std::size_t> numbers = size_numbers(line);
  if (numbers.empty() || rows * cols == 1) return std::nullopt;
  numbers.push_back(rows == 1 && numbers[0] == cols ? 1 : numbers[0]);
  if (std::minmax(numbers[0], numbers[1]) == std::minmax(rows, cols))
    return Size{static_cast<int>(rows), static_cast<int>(cols)};
  if (rows > 1 || std::ranges::max(numbers) > cols || numbers[0] * numbers[1] != cols) return std::nullopt;
  return Size{static_cast<int>(numbers[0]), static_cast<int>(numbers[1])};
}

Setting setting_in(std::string_view line, std::span<const Color> palette) {
  line = trim(aside_text(line), " #/*");
  std::size_t end = line.find_first_of(":=,;\t");
  if (end == std::string_view::npos) end = line.rfind(' ');
  if (end == std::string_view::npos && line.starts_with("目标")) end = line.starts_with("目标颜色") ? 12 : 6;
  const std::string_view value = end > kLongestKey ? "" : trim(line.substr(end), " \t:=,;\"'()[]*.");
  if (value.empty()) return {};
  const std::string_view key = trim(line.substr(0, end), " \t*");
  const Meaning meaning = meaning_of(key);
  const bool is_count = size_numbers(value).size() == 1 && is_digit(value.back());
  if (meaning == Meaning::limit || meaning == Meaning::moves || meaning == Meaning::max_moves ||
      (meaning >= Meaning::rows && meaning <= Meaning::start_col && meaning != Meaning::size))
    return is_count || (value == "0" && meaning > Meaning::size) ? std::pair(key, value) : Setting();
  const auto is_long = [](std::string_view name) { return (kind_of(name) & (kWord | kColorName)) != 0; };
  const auto is_like = [&](const Color& color) {
    return color.name == value ||
           (is_long(color.name) == is_long(value) && (!contains(value, " ") || is_color_name(value)));
  };
  const bool is_target =
      meaning == Meaning::target && (palette.empty() || std::ranges::any_of(palette, is_like));
  return is_target || (meaning == Meaning::origin && line[end] != ' ') ? std::pair(key, value) : Setting();
}

std::string_view setting_spoken_of(std::string_view text, std::span<const Color> palette) {
  const std::vector<std::string_view> words = split(text, " \t,;|\"':=()[].!*_-");
  const auto has = [&](std::string_view list) {
    return std::ranges::any_of(words, [&](std::string_view word) { return is_listed(word, list); });
  };
  const bool has_target = contains(fold_case(text), "target") || has(" goal into ");
  const auto is_color = [&](std::string_view word) {
    if (kind_of(word) == kNumber) return has_target && !palette.empty() && palette.front().is_number;
    return is_color_name(word) || std::ranges::count(palette, word, &Color::name) > 0 ||
           (is_one_character(word) && has_substance(word) && !has_lower_case(word) && word != "I");
  };
  if (contains(text, "目标") || contains(text, "染成") ||
      ((has_target || has(" make turn paint fill dye end all everything ")) &&
       std::ranges::any_of(words, is_color)))
    return "target";
  const bool has_place = std::ranges::count(words, kNumber, kind_of) > 1 ||
                         has(" row column top bottom left right corner center centre middle ");
  return contains(text, "起点") || contains(text, "top-left") || (has(" start starting origin ") && has_place)
             ? "origin"
             : "";
}

Role role_of(const Line& line, const Table& table, const std::vector<Color>& palette) {
  const std::string_view text = aside_text(line.whole);
  if (line.number == table.rows.front().number) return Role::row;
  if (is_filler(text)) return Role::filler;
  if (line.number < table.rows.front().number) {
    if (size_given(text, table.rows.size(), table.width)) return Role::size;
    const std::size_t labels = columns_labeled(text, table);
    const bool may_be_pair = labels == 2 && line.whole.starts_with(text) &&
                             kind_of(palette.front().name) == kind_of(text.substr(0, 1));
    if (labels == table.width && !may_be_pair) return Role::header;
    if (labels > 2 || may_be_pair) return Role::row;
    const std::vector<std::size_t> numbers = size_numbers(text);
    if (numbers.size() > 1 || (!numbers.empty() && (!table.separator.is_none() || text.size() == 1)))
      return role_of_numbers(numbers, table, palette);
  }
  if (!setting_in(text, palette).first.empty()) return Role::setting;
  const bool is_as_wide = table.width > 1 && span_of(line.text, table.separator).end == table.width;
  return is_made_of_cells(is_as_wide ? aside_text(line.text) : text, table, palette) ? Role::row
                                                                                     : Role::remark;
}

}  // namespace minpaint::formats
