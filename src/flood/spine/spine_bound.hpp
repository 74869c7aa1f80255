// The spine bound: how many more moves a blob needs, just to have two far regions joined.
//
// The path that joins them either enters the blob at some region and leaves it at another, or passes it by,
// and then the blob's move comes on top of the whole spine (docs/proofs.md).
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "flood/spine/spine_table.hpp"

namespace minpaint::search {

class SpineBound {
 public:
  /// For the longest of the spines.
  SpineBound(Context& context, const RegionGraph& island, const SpineTable& spines, int target);

  /// The moves that a blob needs, or `most` if that is less. `edge` is the part of `held` beside the rim.
  template <class Set>
  int moves_left(const Set& held, Set edge, int most) const {
    edge |= held & (Set::only(ends_.first) | Set::only(ends_.second));
    int nearest = static_cast<int>(steps_to_end_.size());
    edge.for_each([&](int exit) { nearest = std::min(nearest, steps_to_end_[exit]); });
    int least = std::min(passing_by_, most);
    edge.for_each([&](int entry) {
      if (left_from_afar_[entry][nearest] >= least) return;
      edge.for_each([&](int exit) { least = std::min<int>(least, left_[entry][exit]); });
    });
    return least;
  }

 private:
  std::pair<int, int> ends_;
  int passing_by_;
  std::vector<int> steps_to_end_;
  PairTable left_;  // By the regions at which the path enters and leaves.
  // By entry and steps: the least for any exit at least so far from the end. Most entries fail on this alone.
  PairTable left_from_afar_;
};

}  // namespace minpaint::search
