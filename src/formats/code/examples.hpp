#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "formats/code/sighting.hpp"

namespace minpaint::formats {

/// The boards in a piece of code or a whole page, one at least. Each that is broken has its `fault`.
/// Throws `InputError` if there is none.
std::vector<Sighting> boards_in(std::string_view pasted, std::size_t first_line);

/// Throws `InputError`.
Record record_of(const Sighting& sighting);

}  // namespace minpaint::formats
