#pragma once

#include <span>
#include <vector>

#include "flood/engine/bits.hpp"
#include "flood/engine/buffer.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

/// An island laid out for the chain search. Its regions are renumbered, nearest to a center first.
struct ReachGraph {
  ReachGraph(Budget& budget, const RegionGraph& island, int center, int target_color);

  /// The set that a chain from `region` reaches before its first move.
  void write_seed(int region, Word* reach) const;
  void add_neighbors(int region, Word* set) const {
    for (const unsigned beside : graph.neighbors(region))
      set[beside / kWordBits] |= Word{1} << beside % kWordBits;
  }
  /// False only if playing `color` cannot add to `reach`.
  bool may_open(const Word* reach, int color) const {
    Word has = 0;
    Word lacks = 0;
    for (int w = 0; w < words; ++w) {
      has |= reach[w] & members[color * words + w];
      lacks |= ~reach[w] & bordering[color * words + w];
    }
    return has != 0 && lacks != 0;
  }

  std::vector<int> original;  ///< Each region's number on the island.
  RegionGraph graph;
  int words;
  int target;
  std::vector<std::vector<int>> of_color;      ///< Farthest first.
  std::vector<std::vector<int>> beside_color;  ///< The regions that touch one of that color.
  Buffer<Word> members;                        ///< `of_color` as sets.
  Buffer<Word> bordering;                      ///< `beside_color` as sets.
};

}  // namespace minpaint::search
