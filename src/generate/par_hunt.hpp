#pragma once

#include <vector>

#include "generate/random.hpp"
#include "minpaint/generate.hpp"
#include "rating/solve_series.hpp"

namespace minpaint {

/// Puts in `result` a board in `colors` whose proved optimum is `par`. At a limit it throws as `series` does.
void hunt_for_par(const GenerateOptions& options, int par, std::vector<int> colors,
                  rating::SolveSeries& series, Random& random, GenerateResult& result);

}  // namespace minpaint
