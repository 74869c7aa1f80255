#pragma once

#include "flood/engine/context.hpp"
#include "flood/problem.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::search {

/// `flood` with a choice of techniques.
FloodResult solve(const Board& board, const FloodOptions& options, const Limits& limits,
                  const Techniques& techniques, Asked asked = Asked::within);

}  // namespace minpaint::search
