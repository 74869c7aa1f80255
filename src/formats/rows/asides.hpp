#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "board/size.hpp"
#include "formats/rows/table.hpp"

// The lines above and below a typed board.
namespace minpaint::formats {

inline constexpr std::size_t kJudgedBytes = 2048;  ///< Of each such line.
inline constexpr std::string_view kBetweenWords = " \t,;|\"";

/// A line that a reading leaves out, and what it then has to be.
struct Aside {
  enum class Role : std::uint8_t {
    filler,   ///< An empty row, a comment or closing quotes.
    size,     ///< "4 5".
    header,   ///< "A B C D".
    setting,  ///< "Target: B".
    remark,   ///< "Level 4".
    other_size,
    unread_setting,
    row,  ///< It is made of cells. This and the two before it cannot be left out.
  };

  Line line;
  Role role;
};

/// A bare prompt, the quotes that close a string, or "[3 rows x 4 columns]".
bool is_filler(std::string_view text);

Aside::Role role_of(const Line& line, const Table& table, const std::vector<Color>& palette);

/// The size that a line's numbers give a table: its own, in either order; or another, if it is one row.
std::optional<Size> size_given(std::string_view line, std::size_t rows, std::size_t cols);

struct Setting {
  std::string_view key;
  std::string_view value;
};
/// From "Target: B", "start = 0,0" or "Moves 5".
std::optional<Setting> setting_in(std::string_view line);

}  // namespace minpaint::formats
