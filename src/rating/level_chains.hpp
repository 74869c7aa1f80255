#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "flood/islands.hpp"
#include "flood/needed/chain_prover.hpp"

namespace minpaint::rating {

/// Solves the positions that clicks on one cell make of a level. They are all chains on the level's own
/// regions, so what is learned from one serves the others. At a limit it throws `Stopped` or
/// `std::bad_alloc`.
class LevelChains {
 public:
  /// Null if the level has several islands, one region or too many. The `target` is a color of `level`, one
  /// past them, or `kNone`. Most chains start at `origin`, unless that is `kNone`.
  static std::unique_ptr<LevelChains> of(search::Context& context, const RegionGraph& level, int target,
                                         int origin);

  LevelChains(search::Context& context, search::Island island, int target, int center);

  /// The colors of at most `limit` moves that finish the game, once the level's regions `held` are one patch,
  /// and not all of them; or nothing, if it takes more.
  std::optional<std::vector<int>> finish(std::span<const int> held, int limit);

 private:
  search::Island island_;
  int target_;
  search::ChainProver prover_;
};

}  // namespace minpaint::rating
