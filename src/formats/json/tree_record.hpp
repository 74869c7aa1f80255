#pragma once

#include "formats/json/levels.hpp"

// Each function throws `InputError`, which names the line where the record starts, unless that is 0.
namespace minpaint::formats {

/// With `board`, the level holds only the settings of a board that was read elsewhere.
Record record_of(const Level& level, const ReadOptions& options, std::optional<Board> board = std::nullopt);

/// The levels that a whole JSON value stands for: one at least. A bare grid is taken as written.
std::vector<Level> levels_in(Value value, std::size_t line);
/// The same, where there must be just one.
Record record_of(Value value, std::size_t line, const ReadOptions& options = {});

}  // namespace minpaint::formats
