#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/record.hpp"
#include "minpaint/replay.hpp"

// Records and results as JSON. Each is one line, without its end. They are written as text, with no
// document in between, because a result may hold millions of edits and `meta` must come back untouched.
namespace minpaint::formats {

std::string flood_json(std::size_t index, const Record& record, const FloodResult& result);
std::string stencil_json(std::size_t index, const Record& record, const StencilResult& result,
                         bool with_edits);
std::string replay_json(std::size_t index, const Record& record, const ReplayResult& result);
std::string pairs_json(std::size_t index, const Record& record, std::int64_t count);
std::string shift_json(std::size_t index, const Record& record, const Board& shifted);
std::string error_json(std::size_t index, const Label& label, std::string_view message);
/// For a board that a limit kept from being made.
std::string unknown_json(std::size_t index, Stop stopped);

/// Reading it gives the same record.
std::string record_json(const Record& record);
/// The record without its board: "{}" if nothing else is known.
std::string settings_json(const Record& record);

}  // namespace minpaint::formats
