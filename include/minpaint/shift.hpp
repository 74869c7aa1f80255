#pragma once

#include <cstdint>

#include "minpaint/board.hpp"

namespace minpaint {

/// LeetCode 1260: moves every cell and hole `k` places on in row order, wrapping from the last place to
/// the first. A negative `k` moves them back. Throws `InputError` for a graph.
Board shift(const Board& board, std::int64_t k);

}  // namespace minpaint
