#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "rating/level_chains.hpp"
#include "rating/position.hpp"
#include "rating/solve_series.hpp"

namespace minpaint::rating {

/// Says whether moves, in the positions of one level, leave a game that is short enough. At a limit it throws
/// as the series does.
class MoveJudge {
 public:
  /// Both must outlive it.
  MoveJudge(SolveSeries& series, const Position& start);

  /// Whether `limit` more clicks on the region of `move` can finish. `position` is the start, or has an
  /// origin.
  bool chain_finishes(const Position& position, RegionMove move, int limit);
  /// For each of `moves`, whether `limit` more can finish under the level's rule. `position` takes more
  /// than `limit`.
  std::vector<std::uint8_t> finish_within(const Position& position, const RegionMoves& moves, int limit);

 private:
  SolveSeries& series_;
  const Position& start_;
  std::unique_ptr<LevelChains> chains_;
};

}  // namespace minpaint::rating
