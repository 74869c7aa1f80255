#pragma once

#include <vector>

#include "generate/random.hpp"
#include "minpaint/generate.hpp"
#include "rating/solve_series.hpp"

namespace minpaint {

/// Puts in `result` a board in `colors` that has the `par` or is the `trap` that the options ask for. At a
/// limit it throws as `series` does.
void hunt_for_par(const GenerateOptions& options, std::vector<int> colors, rating::SolveSeries& series,
                  Random& random, GenerateResult& result);

}  // namespace minpaint
