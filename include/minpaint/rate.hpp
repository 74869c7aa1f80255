#pragma once

#include <cstdint>
#include <optional>

#include "minpaint/board.hpp"
#include "minpaint/flood.hpp"
#include "minpaint/limits.hpp"

namespace minpaint {

/// Shortest solutions are counted up to this many.
inline constexpr int kMostSolutions = 1000;

/// How hard a level is. A move is a region, and a color other than its own from the board's colors and the
/// target. A figure is empty if a limit came before it was proved.
struct Rating {
  /// `optimal` once every figure is known, and `feasible` or `unknown` at a limit.
  Status status = Status::unknown;
  std::optional<int> par;
  int lower_bound = 0;       ///< Of the par.
  std::optional<int> count;  ///< Of the best answer found.
  std::optional<int> regions;
  std::optional<std::int64_t> first_moves;
  std::optional<std::int64_t> openings;  ///< The first moves that leave `par - 1`.
  std::optional<int> solutions;          ///< The sequences of `par` moves that solve it.
  /// What a player takes who always makes the move that joins the most regions.
  std::optional<int> greedy;
  std::optional<Stop> stopped;
  double seconds = 0;
  /// The fewest moves when one region is always clicked. Empty too if no such moves finish.
  std::optional<int> one_region;
};

/// `max_moves` and `certificate` are not applied. Throws `InputError` as `flood` does.
Rating rate(const Board& board, const FloodOptions& options = {}, const Limits& limits = {});

}  // namespace minpaint
