#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/json/tree.hpp"
#include "formats/record.hpp"

namespace minpaint::formats {

/// The record that an object or a bare grid stands for. Errors name `line`, where it starts.
Record record_of(Value value, std::size_t line);

/// The same for an object that holds only the settings of a `board` that was read elsewhere.
Record record_of(Value settings, Board board, std::size_t line);

/// A list of moves, as in a record or a result; or a string of them, as for `parse_clicks`.
std::vector<GivenMove> clicks_of(Value moves);

}  // namespace minpaint::formats
