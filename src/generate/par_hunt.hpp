#pragma once

#include <vector>

#include "generate/random.hpp"
#include "minpaint/generate.hpp"

namespace minpaint {

/// A board in `colors` whose proved optimum is `par`, unless a limit comes first.
GenerateResult hunt_for_par(const GenerateOptions& options, int par, std::vector<int> colors,
                            const Limits& limits, Random& random);

}  // namespace minpaint
