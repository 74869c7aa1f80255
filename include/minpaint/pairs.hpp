#pragma once

#include <cstdint>

#include "minpaint/board.hpp"

namespace minpaint {

/// LeetCode 2352: how many (row, column) pairs hold the same colors in the same order.
/// A hole equals only a hole, and a grid that is not square has no such pair. The time is linear in the
/// cells. Throws `InputError` for a graph.
std::int64_t pairs(const Board& board);

}  // namespace minpaint
