#pragma once

#include "flood/engine/context.hpp"
#include "flood/landmark/landmarks.hpp"

namespace minpaint::search {

/// A chain on `island` from the origin of `landmarks`, in about `width` times the time of one game.
RegionMoves landmark_beam(Context& context, const RegionGraph& island, const Landmarks& landmarks,
                          std::size_t width);

}  // namespace minpaint::search
