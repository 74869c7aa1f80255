#include "formats/rows/headings.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <string>

#include "formats/cell_kinds.hpp"
#include "formats/rows/labels.hpp"

#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace minpaint::formats {
namespace {

constexpr std::size_t kSampledRows = 32;

std::string key_of(std::string_view cell) {
  return canonical_number(cell).value_or(fold_case(cell));
}

std::vector<std::string_view> colored_cells(std::string_view line, Separator separator) {
  std::vector<std::string_view> cells = some_cells(line, separator);
  std::erase(cells, ".");
  return cells;
}

struct Sample {
  std::set<std::string> colors;
  unsigned kinds = 0;

  void add(std::string_view line, Separator separator) {
    // Boards repeat a few cells many times, and judging each again would cost more than reading them.
    for (const std::string_view cell : colored_cells(line, separator)) {
      if (!spellings_.insert(cell).second) continue;
      colors.insert(key_of(cell));
      kinds |= kind_of(cell);
    }
  }

 private:
  std::set<std::string_view> spellings_;
};

Sample sample_of(std::span<const Line> rows, Separator separator) {
  Sample sample;
  for (const Line& row : rows.last(std::min(rows.size(), kSampledRows))) sample.add(row.text, separator);
  return sample;
}

// How a line compares with a sample of rows.
struct Comparison {
  Comparison(const Sample& own, const Sample& rows)
      : foreign(own.kinds & ~rows.kinds),
        shared(std::ranges::count_if(own.colors,
                                     [&](const std::string& key) { return rows.colors.contains(key); })),
        is_unlike(2 * shared <= own.colors.size()) {}

  unsigned foreign;
  std::size_t shared;
  bool is_unlike;
};

// A table's header, as "0,1,2,3", names more columns than there are colors below it.
bool is_header(std::string_view line, const Sample& rows, Separator separator) {
  const std::vector<std::string_view> cells = some_cells(line, separator);
  return separator.is_delimiter() && counts_up(cells) && cells.size() >= 4 &&
         rows.colors.size() < cells.size() && cells.front() != "1";
}

// A row with its separators missing or changed is no title: "RG,G" above "R,G,G".
bool is_spelled_in(std::string_view line, const Sample& rows) {
  return std::ranges::all_of(colored_cells(line, Separator{}), [&](std::string_view character) {
    return is_one_of(character.front(), " \t,;|\"") || rows.colors.contains(key_of(character));
  });
}

// For a line that fills every column.
Likeness likeness_of_full(std::string_view line, const Sample& own, std::span<const Line> rows,
                          Separator separator) {
  const Sample below = sample_of(rows, separator);
  const Comparison comparison(own, below);
  const std::size_t cells = colored_cells(line, separator).size();
  if (rows.size() >= 2 && is_header(line, below, separator)) return Likeness::doubtful;
  if (below.kinds == 0 || !comparison.is_unlike || comparison.foreign == 0) return Likeness::row;
  const bool all_differ = own.colors.size() == cells;
  if ((comparison.foreign & kSpace) != 0 || (own.kinds == kWord && all_differ && cells > 1))
    return Likeness::title;
  return rows.size() >= 2 && own.colors.size() >= 2 && (all_differ || own.colors.size() >= 3)
             ? Likeness::doubtful
             : Likeness::row;
}

}  // namespace

Likeness likeness(std::string_view line, std::span<const Line> rows, Separator separator) {
  Sample own;
  own.add(line, separator);
  if (own.kinds == 0 || rows.empty()) return Likeness::row;
  const CellSpan span = span_of(line, separator);
  const CellSpan last = span_of(rows.back().text, separator);
  const bool has_gaps = span.end - span.first < last.end - last.first;
  if (span.count == last.count && !has_gaps) return likeness_of_full(line, own, rows, separator);
  // More titles may follow, so only the lower rows show what a row is like.
  const Sample lower = sample_of(rows.last((rows.size() + 1) / 2), separator);
  if (is_spelled_in(line, lower)) return Likeness::row;
  const Comparison comparison(own, lower);
  const bool is_prose = separator.is_none() ? comparison.foreign != 0 : (comparison.foreign & kWord) != 0;
  const unsigned wordy = separator.is_none() ? kNotAscii : kWord;
  const bool is_strange = comparison.shared == 0 && (own.kinds & wordy) != 0 &&
                          Comparison(own, sample_of(rows, separator)).shared == 0;
  return (comparison.is_unlike && is_prose) || is_strange ? Likeness::title : Likeness::row;
}

std::vector<std::size_t> size_numbers(std::string_view line) {
  if (line.size() > 256) return {};
  std::vector<std::size_t> numbers;
  for (const std::string_view word : split(line, " \t,;\"xX×")) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    if (error != std::errc() || end != word.data() + word.size() || word.front() == '0') return {};
    numbers.push_back(number);
  }
  if (numbers.size() > 3) return {};
  return numbers;
}

bool gives_size(const std::vector<std::size_t>& numbers, std::size_t rows, std::size_t cols) {
  if (numbers.size() == 1) return numbers[0] == cols && (rows == cols || rows == 1);
  // A third number, often of colors, would make a row of any board that is three wide.
  if (numbers.empty() || (numbers.size() == 3 && cols == 3)) return false;
  return (numbers[0] == rows && numbers[1] == cols) || (numbers[0] == cols && numbers[1] == rows);
}

bool has_numbers_after(std::span<const Line> rows, Separator separator, std::size_t column) {
  return std::ranges::any_of(rows, [&](const Line& row) {
    CellCursor cursor(row.text, separator);
    for (std::size_t i = 0; i <= column; ++i) cursor.next();
    while (const auto cell = cursor.next()) {
      if (canonical_number(*cell)) return true;
    }
    return false;
  });
}

}  // namespace minpaint::formats
