#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <utility>

#include "flood/blob/blob_graph.hpp"
#include "flood/engine/lanes.hpp"

namespace minpaint::search {

/// The groups of one operand and one color, as columns: one pass finds which of 256 can join a group.
template <int Words>
class SideIndex {
 public:
  using Set = Bits<Words>;

  explicit SideIndex(Budget& budget) : sides_(budget), columns_(budget) {}

  struct Side {
    Blob<Words> operand;
    Blob<Words> grown;
    int blob;    ///< The operand's number.
    int number;  ///< The group's.
    int cost;
    int side_budget;
    Word path = 0;  ///< Sides of one cost are the more alike, the more leading bits of this they share.
  };

  /// What a group asks of a side.
  struct Wanted {
    Set joints;  ///< It has one of these on its rim.
    Set edge;    ///< It reaches none of these, which are the group's regions beside its rim.
    int most_cost;
    int below_number;  ///< The group's own, so that each pair joins once.
    /// For each move that it costs beyond these, it holds the last regions of a color: one of `endings`.
    int spare_moves;
    std::span<const Set> endings;
  };

  /// Sides must come in order of cost, and `finish_adding` must follow those of each cost.
  void add(const Side& side) { sides_.push_back(side); }

  /// Gives the sides since the last `finish_adding` their paths, and sorts them by those.
  void order_new_sides() {
    order({sides_.data() + finished_, sides_.size() - finished_}, Word{1} << (kWordBits - 1));
  }

  void finish_adding() {
    finished_ = sides_.size();
    if (indexed_ == sides_.size() || sides_.size() < kFewestForColumns) return;
    const std::size_t blocks = (sides_.size() + kLanes - 1) / kLanes;
    columns_.resize(blocks * kColumns);
    for (std::size_t block = indexed_ / kLanes; block < blocks; ++block) {
      std::array<Word, 2 * Words> row{};
      const auto row_of = [&](int lane) {
        sides_[block * kLanes + lane].operand.reach.store(row.data());
        sides_[block * kLanes + lane].operand.held.store(row.data() + Words);
        return row.data();
      };
      const int count = static_cast<int>(std::min<std::size_t>(kLanes, sides_.size() - block * kLanes));
      to_columns(count, 2 * Words, row_of, &columns_[block * kColumns]);
    }
    indexed_ = sides_.size();
  }

  /// Visits each side that is as `wanted`, and a few that end too few colors.
  template <class Visit>
  void for_each_joining(const Wanted& wanted, Visit visit) const {
    const auto is_cheap_enough = [&](const Side& side) { return side.cost <= wanted.most_cost; };
    for (std::size_t i = indexed_; i < sides_.size() && is_cheap_enough(sides_[i]); ++i) {
      const Set& reach = sides_[i].operand.reach;
      if (sides_[i].number < wanted.below_number && reach.meets(wanted.joints) && !reach.meets(wanted.edge))
        visit(sides_[i]);
    }
    for (std::size_t first = 0; first < indexed_ && is_cheap_enough(sides_[first]); first += kLanes) {
      const Lanes* reaches = &columns_[first / kLanes * kColumns];
      const Lanes ending =
          ending_enough(reaches + Set::kSize, wanted.endings, sides_[first].cost - wanted.spare_moves);
      if (ending.none()) continue;
      Lanes lanes;
      wanted.joints.for_each([&](int region) { lanes |= reaches[region]; });
      lanes &= ending;
      if (lanes.none()) continue;
      wanted.edge.for_each([&](int region) { lanes -= reaches[region]; });
      lanes.any_of([&](int lane) {
        const Side& side = sides_[first + lane];
        if (!is_cheap_enough(side)) return true;
        if (side.number < wanted.below_number) visit(side);
        return false;
      });
    }
  }

 private:
  static constexpr int kColumns = 2 * Set::kSize;  // Of a block: what its sides reach, then what they hold.
  static constexpr int kMostCounted = 3;
  static constexpr std::size_t kFewestForColumns = 24;

  // A k-d tree: each bit of a path tells whether a side reaches a region that about half of those so far do.
  static void order(std::span<Side> sides, Word bit) {
    constexpr int kSample = 15;
    if (sides.size() < 3 || bit == 0) return;
    const int sampled = std::min<int>(sides.size(), kSample);
    std::array<std::uint8_t, Set::kSize> reaching{};
    Set reached;
    for (int i = 0; i < sampled; ++i) {
      const Set& reach = sides[i * sides.size() / sampled].grown.reach;
      reach.for_each([&](int region) { ++reaching[region]; });
      reached |= reach;
    }
    const auto imbalance = [&](int region) { return std::abs(2 * reaching[region] - sampled); };
    int best = reached.lowest();
    reached.for_each([&](int region) { best = imbalance(region) < imbalance(best) ? region : best; });
    std::size_t lacking = 0;
    for (Side& side : sides) {
      if (side.grown.reach.has(best)) {
        side.path |= bit;
      } else {
        std::swap(side, sides[lacking++]);
      }
    }
    order(sides.first(lacking), bit >> 1U);
    order(sides.subspan(lacking), bit >> 1U);
  }

  // The sides that hold at least `count` of `endings`, or `kMostCounted` of them.
  static Lanes ending_enough(const Lanes* holds, std::span<const Set> endings, int count) {
    if (count <= 0) return ~Lanes{};
    if (count > std::ssize(endings)) return {};
    std::array<Lanes, kMostCounted> more_than{};
    for (const Set& regions : endings) {
      Lanes lanes = ~Lanes{};
      regions.for_each([&](int region) { lanes &= holds[region]; });
      for (int i = kMostCounted - 1; i > 0; --i) more_than[i] |= more_than[i - 1] & lanes;
      more_than[0] |= lanes;
    }
    return more_than[std::min(count, kMostCounted) - 1];
  }

  Buffer<Side> sides_;
  Buffer<Lanes> columns_;
  std::size_t finished_ = 0;
  std::size_t indexed_ = 0;
};

}  // namespace minpaint::search
