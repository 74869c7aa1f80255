#pragma once

#include <span>

#include "flood/certificate/evidence.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::search {

/// Gives an optimal `result` its certificate, or the limit that prevents one.
void certify(Context& context, const Board& board, const FloodOptions& options, std::span<const Claim> claims,
             FloodResult& result);

}  // namespace minpaint::search
