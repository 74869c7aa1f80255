#pragma once

#include <vector>

#include "generate/playground.hpp"
#include "generate/random.hpp"
#include "minpaint/generate.hpp"
#include "rating/solve_series.hpp"

namespace minpaint::design {

/// Puts in `result` a level in `colors` that meets the options. At a limit it throws as
/// `series` does.
void search_for_level(const GenerateOptions& options, const Grid& grid, const Playground& playground,
                      const std::vector<int>& colors, rating::SolveSeries& series, Random& random,
                      GenerateResult& result);

}  // namespace minpaint::design
