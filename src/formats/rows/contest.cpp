#include "formats/rows/contest.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "formats/rows/cells.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

// In either order; and one number is the side of a square, or the length of a single row.
std::optional<Size> size_above(std::span<const Line> lines) {
  const std::vector<std::size_t> numbers = size_numbers(lines.front().text);
  if (numbers.empty() || lines.size() < 2 || std::ranges::max(numbers) > INT32_MAX) return std::nullopt;
  const std::size_t width = width_of(lines[1].text);
  const auto first = static_cast<int>(numbers[0]);
  if (numbers.size() > 1)
    return width == numbers[0] ? Size{static_cast<int>(numbers[1]), first}
                               : Size{first, static_cast<int>(numbers[1])};
  const bool is_one_row =
      lines.size() == 2 || (contains(trim(lines[1].text), " ") && !contains(trim(lines[2].text), " "));
  return Size{is_one_row ? 1 : first, first};
}

std::optional<Contest> cases_in(std::span<const Line> lines) {
  Contest contest;
  std::size_t whole = 0;
  while (!lines.empty()) {
    const std::optional<Size> size = size_above(lines);
    if (!size) return std::nullopt;
    const std::span<const Line> rows = lines.subspan(1, std::min<std::size_t>(size->rows, lines.size() - 1));
    const auto fits = [&](const Line& row) { return std::cmp_equal(width_of(row.text), size->cols); };
    if (std::ssize(rows) == size->rows && std::ranges::all_of(rows, fits)) ++whole;
    contest.cases.push_back(
        {{rows.front().text.begin(), rows.back().text.end()}, rows.front().number, *size});
    lines = lines.subspan(1 + rows.size());
  }
  contest.is_whole = whole == contest.cases.size();
  return 2 * whole > contest.cases.size() ? std::optional(contest) : std::nullopt;
}

}  // namespace

bool is_closing_zero(std::string_view line) {
  line = trim(line);
  return line == "0" || line == "0 0" || line == "0 0 0";
}

std::optional<Contest> contest_in(std::string_view text, std::size_t first_line) {
  if (size_numbers(text.substr(0, text.substr(0, 32).find('\n'))).empty()) return std::nullopt;
  std::vector<Line> all;
  for (std::size_t number = first_line; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (!trim(line).empty() && !is_sure_comment(line)) all.push_back({line, number});
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  const std::vector<std::size_t> head = size_numbers(all.front().text);
  for (const bool has_count : {false, true}) {
    for (const bool is_closed : {false, true}) {
      if (all.size() < 3 || (has_count && head.size() > 1) ||
          (is_closed && !is_closing_zero(all.back().text)))
        continue;
      std::optional<Contest> contest =
          cases_in(std::span(all).first(all.size() - (is_closed ? 1 : 0)).subspan(has_count ? 1 : 0));
      if (!contest) continue;
      if (!has_count && !is_closed && contest->cases.size() == 1) return std::nullopt;
      if (has_count) contest->count = head.front();
      contest->is_rectangle = std::ranges::all_of(
          all, [&](const Line& line) { return width_of(line.text) == width_of(all.front().text); });
      return contest;
    }
  }
  return std::nullopt;
}

}  // namespace minpaint::formats
