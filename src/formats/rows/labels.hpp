#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/size.hpp"
#include "formats/rows/cells.hpp"
#include "text/diagnostic.hpp"

// The labels of a table's columns and rows.
namespace minpaint::formats {

/// Whether labels are alike but for a number or a letter that counts from 0, 1 or A; or down to 0 or 1.
bool counts_up(std::span<const std::string_view> labels);

/// A table whose rows may still have labels. Its arguments must outlive it.
class LabeledRows {
 public:
  LabeledRows(std::vector<Line>& rows, Separator separator, std::vector<Diagnostic>& notes)
      : rows_(rows), separator_(separator), notes_(notes) {}

  /// Each takes what it names out of the rows, and returns whether that was there.
  /// A header that leaves the corner to a column of labels, as a data frame has.
  bool take_both();
  /// A header alone. `is_set_apart` by a rule. Throws `InputError` if it could as well be a row.
  bool take_header(bool is_set_apart);
  /// With a `size`, any column too many that counts is one.
  bool take_first_column(std::optional<Size> size);

 private:
  struct Body;

  Body body_from(std::size_t first_row, std::size_t first_column) const;
  std::vector<std::string_view> first_column(std::size_t first_row) const;
  void cut_first_column();

  std::vector<Line>& rows_;
  Separator separator_;
  std::vector<Diagnostic>& notes_;
};

}  // namespace minpaint::formats
