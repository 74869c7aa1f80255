#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/reader.hpp"
#include "formats/rows/cells.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::formats {

/// Starts a comment that holds a record's other keys, as JSON.
inline constexpr std::string_view kSettingsMark = "# minpaint {";

/// Where the cells are in the typed text of one board.
struct Layout {
  std::vector<Line> rows;
  Separator separator;
  std::size_t first_column = 0;
  std::size_t width = 0;
  Tiling tiling = Tiling::square;

  std::optional<std::string> title;
  std::size_t titles = 0;  ///< How many lines were taken as one.
  std::optional<Line> settings;
  std::vector<Diagnostic> notes;
};

/// Sets aside comments, surroundings, titles, a size line, labels and empty margins. Throws `InputError` if
/// what is left is ragged, or if the text can be read in two ways.
Layout layout_of(std::string_view text, std::size_t first_line, const ReadOptions& options);

}  // namespace minpaint::formats
