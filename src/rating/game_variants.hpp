#pragma once

#include "rating/position.hpp"
#include "rating/solve_series.hpp"

namespace minpaint::rating {

/// How many shortest games, up to `most`, come from varying one solution for each of the `openings`. There
/// may be more. It is for the free rule, and `par` is proved for `start`. Throws as `series` does.
int count_variants(SolveSeries& series, const Position& start, int par, const RegionMoves& openings,
                   int most);

}  // namespace minpaint::rating
