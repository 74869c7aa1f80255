#pragma once

#include <span>

#include "flood/certificate/evidence.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::search {

/// The part of the time limit that a solve leaves for certifying the bound, should its board stay open.
inline constexpr double kShareOfTimeToCertify = 0.2;

/// Gives `result` its certificate, or the limit that prevents one. An open result's lower bound falls to what
/// can be shown within the limits.
void certify(Context& context, const Board& board, const FloodOptions& options, std::span<const Claim> claims,
             FloodResult& result);

}  // namespace minpaint::search
