#pragma once

#include <vector>

#include "minpaint/stencil.hpp"

namespace minpaint::stencils {

/// Applies `edits` and tests the outcome against the rules, cell by cell. It uses neither the counts nor
/// the graph of zones that the solvers worked from. An edit that changes nothing fails.
bool edits_meet_stencil(const Board& board, const StencilOptions& options, const std::vector<Move>& edits);

}  // namespace minpaint::stencils
