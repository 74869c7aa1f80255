// Input as contests give it: boards each under a size line, perhaps with their count above or a 0 at the end.
#include <algorithm>

#include "formats/rows/reading.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

// In either order; and one number is the side of a square, or the length of a single row.
std::optional<Size> size_above(std::span<const Line> lines) {
  const std::vector<std::size_t> numbers = size_numbers(lines.front().text);
  if (numbers.empty() || lines.size() < 2 || std::ranges::max(numbers) > INT32_MAX) return std::nullopt;
  const auto first = static_cast<int>(numbers[0]);
  if (numbers.size() > 1) {
    const auto second = static_cast<int>(numbers[1]);
    return width_of(lines[1].text) == numbers[0] ? Size{second, first} : Size{first, second};
  }
  const bool is_one_row =
      lines.size() == 2 || (contains(trim(lines[1].text), " ") && !contains(trim(lines[2].text), " "));
  return Size{is_one_row ? 1 : first, first};
}

// None unless most have the size that they state. With more than one for `fewest_rows`, all must.
std::vector<Entry> cases_in(std::span<const Line> lines, int fewest_rows, ReadOptions options) {
  std::vector<Entry> cases;
  std::size_t whole = 0;
  while (!lines.empty() && (options.size = size_above(lines))) {
    const Size size = *options.size;
    const std::span<const Line> rows = lines.subspan(1, std::min<std::size_t>(size.rows, lines.size() - 1));
    const auto fits = [&](const Line& row) { return std::cmp_equal(width_of(row.text), size.cols); };
    if (std::ssize(rows) == size.rows && size.rows >= fewest_rows && std::ranges::all_of(rows, fits)) ++whole;
    const Block block = {{rows.front().text.begin(), rows.back().text.end()}, rows.front().number};
    const auto parse = [=] {
      Record record = typed_record(block, options);
      if (record.board.rows() != size.rows || record.board.cols() != size.cols)
        fail_as("not-a-board", "the size is given as {}x{}, but {}x{} cells follow", size.rows, size.cols,
                record.board.rows(), record.board.cols());
      return record;
    };
    cases.push_back({parse, block.bytes.size(), block.first_line});
    lines = lines.subspan(1 + rows.size());
  }
  if (!lines.empty() || (fewest_rows > 1 ? whole < cases.size() : 2 * whole <= cases.size())) cases.clear();
  return cases;
}

}  // namespace

Contest contest_in(const Block& block, const ReadOptions& options) {
  const std::string_view head = block.text().substr(0, block.text().substr(0, 32).find('\n'));
  const std::vector<std::size_t> numbers = size_numbers(head);
  const bool is_row = head.size() > 3 && block.text().find('\n', head.size() + 1) == 2 * head.size() + 1;
  if (numbers.empty() || (numbers.size() == 1 && is_row)) return {};
  std::vector<Line> all = pieces_between({block.text(), block.first_line}, "\n");
  std::erase_if(all, [](const Line& line) { return trim(line.text).empty() || is_sure_comment(line.text); });
  const bool is_rectangle =
      std::ranges::all_of(all, [&](const Line& line) { return width_of(line.text) == width_of(head); });
  if (all.size() < 3 || (is_rectangle && numbers.size() != 2)) return {};
  for (std::size_t top = 0; top < (numbers.size() == 1 ? 2 : 1); ++top) {
    for (std::size_t bottom = 0; bottom < (is_closing_zero(all.back().text) ? 2 : 1); ++bottom) {
      std::vector<Entry> cases =
          cases_in(std::span(all).subspan(top, all.size() - top - bottom), is_rectangle ? 2 : 1, options);
      if (cases.empty()) continue;
      if (cases.size() + top + bottom == 1) return {};  // One board under its size.
      if (!is_rectangle) return {std::move(cases), top == 1 ? std::optional(numbers[0]) : std::nullopt};
      const Diagnostic cause =
          coded_at(0, "ambiguous", "some lines could be the sizes of several boards: part them, or give {}",
                   size_option(all.size(), 2));
      return {{{[cause]() -> Record { throw Refusal(cause); }, 0, block.first_line}}};
    }
  }
  return {};
}

}  // namespace minpaint::formats
