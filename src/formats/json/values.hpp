#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/json/tree.hpp"
#include "formats/record.hpp"

// What a record's keys and a request's options hold. Each function throws `InputError`, naming any `subject`.
namespace minpaint::formats {

std::string_view text_of(Value value, std::string_view subject);
Value list_of(Value value, std::string_view subject);
bool flag_of(Value value, std::string_view subject);
int count_of(Value value, std::string_view subject);
Place pair_of(Value value, std::string_view subject);
Color color_of(Value value, std::string_view subject);
std::vector<Color> colors_of(Value value, std::string_view subject);
OriginChoice origin_of(Value value, std::string_view subject);
GivenMove click_of(Value move, const std::string& subject);
/// A list of moves, as in a record or a result; or a string of them, as for `parse_clicks`.
std::vector<GivenMove> clicks_of(Value moves);

/// From a list of cells, or a string of them.
Board row_of(Value cells, Tiling tiling);
Board grid_of(Value rows, Tiling tiling);
Mask mask_of(Value rows, std::string_view subject);

}  // namespace minpaint::formats
