#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "flood/blob/blob_graph.hpp"
#include "flood/engine/lanes.hpp"

namespace minpaint::search {

/// The blobs that may join others, as columns: one pass finds which of 256 can join a group.
template <int Words>
class SideIndex {
 public:
  using Set = Bits<Words>;

  explicit SideIndex(Budget& budget) : sides_(budget), reach_columns_(budget) {}

  struct Side {
    Blob<Words> blob;
    int number;
    int cost;
  };

  /// Sides must come in order of cost, and `finish_adding` must follow.
  void add(const Side& side) { sides_.push_back(side); }

  void finish_adding() {
    const std::size_t blocks = (sides_.size() + kLanes - 1) / kLanes;
    reach_columns_.resize(blocks * Set::kSize);
    for (std::size_t block = indexed_ / kLanes; block < blocks; ++block) {
      std::array<Word, Words> row{};
      const auto row_of = [&](int lane) {
        sides_[block * kLanes + lane].blob.reach.store(row.data());
        return row.data();
      };
      const int count = static_cast<int>(std::min<std::size_t>(kLanes, sides_.size() - block * kLanes));
      to_columns(count, Words, row_of, &reach_columns_[block * Set::kSize]);
    }
    indexed_ = sides_.size();
  }

  /// Visits each side that costs at most `cost`, does not touch a group, and has one of `joints` on its rim.
  /// A side that reaches the group's rim cannot touch the group but at its `edge`, the regions beside the
  /// rim.
  template <class Visit>
  void for_each_joining(const Set& edge, const Set& joints, int cost, Visit visit) const {
    for (std::size_t first = 0; first < sides_.size() && sides_[first].cost <= cost; first += kLanes) {
      const Lanes* columns = &reach_columns_[first / kLanes * Set::kSize];
      Lanes lanes;
      joints.for_each([&](int region) { lanes |= columns[region]; });
      if (lanes.none()) continue;
      edge.for_each([&](int region) { lanes -= columns[region]; });
      lanes.any_of([&](int lane) {
        const Side& side = sides_[first + lane];
        if (side.cost > cost) return true;
        visit(side);
        return false;
      });
    }
  }

 private:
  Buffer<Side> sides_;
  Buffer<Lanes> reach_columns_;
  std::size_t indexed_ = 0;
};

}  // namespace minpaint::search
