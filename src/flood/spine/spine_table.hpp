// A solution joins any two regions along some path, its spine, in no fewer moves than that path takes as a
// row (docs/proofs.md). In a corridor, joining the ends is nearly all the work.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "flood/engine/context.hpp"
#include "flood/problem.hpp"
#include "flood/spine/pair_table.hpp"

namespace minpaint::search {

/// The largest island worth a `SpineTable`, which takes cubic time.
inline constexpr int kMostSpineRegions = 4096;

/// The fewest moves that join each pair of regions, under the free rule.
class SpineTable {
 public:
  SpineTable(Context& context, const RegionGraph& island);

  const PairTable& moves() const { return moves_; }
  /// The pair that needs the most moves.
  std::pair<int, int> ends() const { return ends_; }
  int lower_bound() const { return moves_[ends_.first][ends_.second]; }
  /// Those that join the pair, if none takes a region off their path.
  RegionMoves clicks(int from, int to) const;

 private:
  int moves_to_touch(int from, int region) const;
  void relax(int from, std::span<const std::uint16_t> alike);

  const RegionGraph& island_;
  PairTable moves_;
  std::pair<int, int> ends_;
};

}  // namespace minpaint::search
