#pragma once

#include <optional>
#include <vector>

#include "formats/input.hpp"
#include "formats/record.hpp"

namespace minpaint::formats {

/// One list of moves, typed or in JSON; or one for each of the saved results of a batch, where a result that
/// has no moves leaves a gap.
std::vector<std::optional<std::vector<GivenMove>>> read_moves(Source source);

}  // namespace minpaint::formats
