#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/json/tree.hpp"
#include "formats/record.hpp"

namespace minpaint::formats {

/// The record that an object or a bare grid stands for. Errors name `line`, where it starts, unless that is
/// 0.
Record record_of(Value value, std::size_t line);

/// The same for an object that holds only the settings of a `board` that was read elsewhere.
Record record_of(Value settings, Board board, std::size_t line);

}  // namespace minpaint::formats
