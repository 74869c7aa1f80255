#pragma once

#include <optional>
#include <vector>

#include "formats/input.hpp"
#include "formats/record.hpp"

namespace minpaint::formats {

/// One list of moves; or one for each of the saved results of a batch, where a result that has no moves
/// leaves a gap.
using MoveLists = std::vector<std::optional<std::vector<GivenMove>>>;

/// From moves that are typed or in JSON, or from saved results.
MoveLists read_moves(Source source, const std::string& encoding = {});

}  // namespace minpaint::formats
