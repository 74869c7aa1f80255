#include "formats/rows/labels.hpp"

#include <algorithm>
#include <set>
#include <string>

#include "formats/cell_kinds.hpp"
#include "formats/reader.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::formats {
namespace {

using RowCells = std::vector<std::string_view>;

constexpr std::size_t kCheckedRows = 64;

// A label as its count, and what stands around that.
struct Count {
  std::string_view before;
  std::string_view after;
  int value = -1;
  char first_letter = 0;  // 'A' or 'a', if it counts in letters.

  bool is_bare() const { return before.empty() && after.empty(); }
  bool is_like(const Count& other) const {
    return other.value >= 0 && before == other.before && after == other.after &&
           first_letter == other.first_letter;
  }
};

Count count_in(std::string_view label) {
  if (!label.empty() && is_letter(label.front()) && !has_substance(label.substr(1))) {
    const char first = label.front() <= 'Z' ? 'A' : 'a';
    return {{}, label.substr(1), label.front() - first, first};
  }
  const std::size_t start = std::min(label.find_first_of("0123456789"), label.size());
  const std::size_t end = std::min(label.find_first_not_of("0123456789", start), label.size());
  if (start == end || end - start > 8 || is_hex_color(label) ||
      std::ranges::any_of(label.substr(end), is_digit))
    return {};
  return {trim(label.substr(0, start)), label.substr(end),
          std::stoi(std::string(label.substr(start, end - start)))};
}

bool are_distinct(const RowCells& cells) {
  return std::set(cells.begin(), cells.end()).size() == cells.size();
}

bool is_name(std::string_view cell) {
  return kind_of(cell) == kWord && !is_color_name(cell);
}

}  // namespace

bool counts_up(std::span<const std::string_view> labels) {
  if (labels.empty()) return false;
  const Count first = count_in(labels.front());
  const int last = count_in(labels.back()).value;
  const int step = last < first.value ? -1 : 1;
  if (std::min(first.value, last) > (first.first_letter == 0 ? 1 : 0) || (step < 0 && labels.size() < 3))
    return false;
  int expected = first.value - step;
  return std::ranges::all_of(labels, [&](std::string_view label) {
    const Count own = count_in(label);
    return first.is_like(own) && own.value == (expected += step);
  });
}

// A sample of the cells that are not labels.
struct LabeledRows::Body {
  std::set<std::string_view> cells;
  unsigned kinds = 0;

  bool lacks(const RowCells& labels) const {
    return std::ranges::none_of(labels, [&](std::string_view label) { return cells.contains(label); });
  }

  // Whether no cell is made as these labels are.
  bool is_unlike(const RowCells& labels) const {
    const Count count = count_in(labels.front());
    if (count.is_bare()) return (kinds & (count.first_letter == 0 ? kNumber : kUpper | kLower)) == 0;
    return std::ranges::none_of(cells,
                                [&](std::string_view cell) { return count.is_like(count_in(cell)); }) &&
           kind_of(labels.front()) != kNumber;
  }
};

LabeledRows::Body LabeledRows::body_from(std::size_t first_row, std::size_t first_column) const {
  Body body;
  for (std::size_t row = first_row; row < std::min(rows_.size(), kCheckedRows); ++row) {
    const RowCells cells = some_cells(rows_[row].text, separator_);
    for (std::size_t col = first_column; col < cells.size(); ++col) {
      if (cells[col] != "." && body.cells.insert(cells[col]).second) body.kinds |= kind_of(cells[col]);
    }
  }
  return body;
}

// Empty if some row has nothing there.
RowCells LabeledRows::first_column(std::size_t first_row) const {
  const std::size_t column = span_of(rows_[first_row].text, separator_).first;
  RowCells labels;
  for (const Line& row : std::span(rows_).subspan(first_row)) {
    CellCursor cursor(row.text, separator_);
    for (std::size_t i = 0; i < column; ++i) cursor.next();
    labels.push_back(cursor.next().value_or(""));
    if (labels.back().empty()) return {};
  }
  return labels;
}

void LabeledRows::cut_first_column() {
  for (Line& row : rows_) {
    CellCursor cursor(row.text, separator_);
    while (cursor.next().value_or("end").empty()) {
    }
    row.text = cursor.rest();
  }
}

bool LabeledRows::take_both() {
  if (separator_.is_none() || rows_.size() < 2) return false;
  const std::string_view line = rows_.front().text;
  const CellSpan head = span_of(line, separator_);
  const CellSpan below = span_of(rows_[1].text, separator_);
  RowCells header = some_cells(line, separator_);
  if (header.empty() || below.end < below.first + 2) return false;
  const bool is_corner_empty =
      head.first == below.first + 1 || (separator_.is_spaces() && head.count + 1 == below.count);
  const bool is_corner_absent = head.count + 1 == below.count && head.first == below.first;
  const bool is_corner_named = head.count == below.count && head.first == below.first &&
                               kind_of(header.front()) != kNumber && !counts_up(header);
  if (!is_corner_empty && !is_corner_absent && !is_corner_named) return false;
  const RowCells labels = first_column(1);
  const Body body = body_from(1, 1);
  if (labels.empty() || (is_corner_named && !body.lacks({header.front()}))) return false;
  if (is_corner_named) header.erase(header.begin());

  const bool is_indented = is_corner_empty && (head.first > below.first || is_space(line.front()));
  // One label over a row of characters counts by its characters.
  const bool header_counts = counts_up(header) || (header.size() == 1 && header[0].size() > 1 &&
                                                   counts_up(some_cells(header[0], {})));
  const bool header_names =
      is_indented && header.size() > 1 && are_distinct(header) && body.lacks(header) &&
      (separator_.is_spaces() || std::ranges::all_of(header, is_name) || counts_up(labels));
  const bool rows_named = labels.size() > 1 && are_distinct(labels) &&
                          (is_indented || std::ranges::all_of(labels, is_name)) &&
                          (body.lacks(labels) || (separator_.is_spaces() && is_indented));
  if ((!header_counts && !header_names) || (!counts_up(labels) && !rows_named)) return false;
  const bool is_slight = std::min(header.size(), labels.size()) < 2 && header.front().size() == 1;
  if (is_corner_named && (!counts_up(labels) || is_slight)) return false;
  if (is_slight && !(is_indented && header.front() == "0" && labels.front() == "0")) return false;
  notes_.emplace_back("this line and the first column were taken as labels", rows_.front().number);
  rows_.erase(rows_.begin());
  cut_first_column();
  return true;
}

bool LabeledRows::take_header(bool is_set_apart) {
  if (rows_.size() < 2) return false;
  const Line& line = rows_.front();
  const RowCells header = some_cells(line.text, separator_);
  if (header.empty() || (!is_set_apart && !counts_up(header))) return false;
  const CellSpan below = span_of(rows_.back().text, separator_);
  if (span_of(line.text, separator_).count != below.count) return false;
  const Body body = body_from(1, 0);
  const bool is_foreign = are_distinct(header) && body.lacks(header);
  bool is_header = is_set_apart && is_foreign && std::ranges::all_of(header, is_name);
  if (counts_up(header)) {
    const bool is_ample = header.size() >= (separator_.is_none() ? 3 : 2) && rows_.size() > 2;
    const bool is_unlike = body.kinds != 0 && body.is_unlike(header);
    is_header = is_header ||
                (is_unlike && (is_ample || is_set_apart || !count_in(header.front()).is_bare())) ||
                (is_set_apart && header.size() > 2 && rows_.size() > 2);
  }
  if (is_header) {
    notes_.emplace_back(fmt::format("{} was taken as the columns' labels", quote(trim(line.text))),
                        line.number);
    rows_.erase(rows_.begin());
  } else if (is_set_apart && (counts_up(header) || (is_foreign && rows_.size() > 2))) {
    fail_at(line.number, "{} could be a heading or a row: give {} or {}", quote(trim(line.text)),
            size_option(rows_.size() - 1, below.count), size_option(rows_.size(), below.count));
  }
  return is_header;
}

bool LabeledRows::take_first_column(std::optional<Size> size) {
  if (separator_.is_none() || rows_.size() < 2) return false;
  const CellSpan last = span_of(rows_.back().text, separator_);
  const std::size_t width = last.end - last.first;
  if (width < 2 || (size && std::cmp_equal(width, size->cols))) return false;
  const RowCells labels = first_column(0);
  if (labels.empty() || (!counts_up(labels) && !std::ranges::all_of(labels, is_name))) return false;
  const Body body = body_from(0, 1);
  // "1 RGBY" is a label and a row, since one cell is not so long.
  const bool are_rows = width == 2 && std::ranges::all_of(body.cells, [](std::string_view cell) {
                          return cell.size() > 2 && !is_color_name(cell) && !is_color_code(cell);
                        });
  const bool is_ample = rows_.size() > 2 && width > 2;
  bool are_labels = are_distinct(labels) && body.kinds != 0 && (body.kinds & kWord) == 0 && width > 2;
  if (counts_up(labels)) {
    const bool is_marked = !count_in(labels.front()).is_bare();
    are_labels = (size && std::cmp_equal(width - 1, size->cols)) ||
                 (are_rows && body.lacks(labels) && (body.kinds & kWord) != 0) ||
                 (body.kinds != 0 && body.is_unlike(labels) && (is_ample || is_marked || width > 3));
  }
  if (!are_labels) return false;
  notes_.emplace_back("the first column was taken as the rows' labels");
  cut_first_column();
  return true;
}

}  // namespace minpaint::formats
