#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "flood/engine/lanes.hpp"
#include "flood/engine/word_sets.hpp"
#include "flood/needed/needed_sets.hpp"

namespace minpaint::search {

/// One thread's copy of a level's needed sets, as blocks of columns: one pass finds which of 256 sets a reach
/// misses.
class SetIndex {
 public:
  SetIndex(Budget& budget, int regions)
      : regions_(regions), words_(words_for(regions)), sets_(budget), summaries_(budget) {}

  std::size_t size() const { return sets_.size(); }
  const NeededSet& operator[](std::size_t number) const { return sets_[number]; }
  /// The sets from this number on are in no block.
  std::size_t indexed() const { return indexed_; }

  template <class Lanes>
  void update(NeededSets& store, int level) {
    store.update(level, sets_);
    if (size() < kFewestForColumns) return;
    for (; indexed_ < size(); ++indexed_) add_lane<Lanes>();
  }

  /// Calls `visit(first, lanes, columns)` for each block in which `reach` misses a set, the newest first.
  /// `first` is the number of the set in lane 0. Returns how many blocks it had to read.
  template <class Lanes, class Visit>
  std::size_t for_each_missed(const Word* reach, Visit visit) const {
    std::size_t read = 0;
    for (std::size_t block = blocks_.size(); block-- > 0;) {
      const Word* in_all = &summaries_[2 * block * words_];
      if (sets_meet(reach, in_all, words_)) continue;
      ++read;
      const Word* in_any = in_all + words_;
      const Word* columns = blocks_[block].data();
      Lanes lanes = ~from_lane<Lanes>(std::min<std::size_t>(indexed_ - block * kLanes, kLanes));
      for (int w = words_ - 1; w >= 0 && lanes.any(); --w) {
        for (Word rest = reach[w] & in_any[w]; rest != 0; rest &= rest - 1)
          lanes -= column<Lanes>(columns, w * kWordBits + std::countr_zero(rest));
      }
      if (lanes.any()) visit(block * kLanes, lanes, columns);
    }
    return read;
  }

  /// The sets of a block that hold `region`.
  template <class Lanes>
  static Lanes column(const Word* columns, std::size_t region) {
    return Lanes::load(columns + region * kLaneWords);
  }

 private:
  static constexpr std::size_t kLaneWords = kLanes / kWordBits;
  // A corridor has thousands of levels with a few sets each, and a block takes as much room as 256.
  static constexpr std::size_t kFewestForColumns = 8;

  static constexpr auto kFromLane = [] {
    std::array<Word, (kLanes + 1) * kLaneWords> table{};
    for (std::size_t first = 0; first < kLanes; ++first) {
      for (std::size_t w = first / kWordBits; w < kLaneWords; ++w)
        table[first * kLaneWords + w] = ~Word{0} << (w == first / kWordBits ? first % kWordBits : 0);
    }
    return table;
  }();

  template <class Lanes>
  static Lanes from_lane(std::size_t first) {
    return Lanes::load(&kFromLane[first * kLaneWords]);
  }

  // The unused lanes repeat the last set, so only the columns in which the next one differs must change.
  template <class Lanes>
  void add_lane() {
    const std::size_t lane = indexed_ % kLanes;
    if (lane == 0) add_block();
    const Word* set = sets_[indexed_].regions;
    const Word* last = sets_[indexed_ - (lane == 0 ? 0 : 1)].regions;
    Word* in_all = &summaries_[2 * (blocks_.size() - 1) * words_];
    Word* columns = blocks_.back().data();
    const auto flipped = from_lane<Lanes>(lane);
    for_each_member(
        words_,
        [&](int w) {
          in_all[w] &= set[w];
          in_all[words_ + w] |= set[w];
          return lane == 0 ? set[w] : set[w] ^ last[w];
        },
        [&](int region) { (column<Lanes>(columns, region) ^ flipped).store(columns + region * kLaneWords); });
  }

  [[gnu::noinline]] void add_block() {
    summaries_.resize(2 * (blocks_.size() + 1) * words_);
    std::fill_n(summaries_.end() - 2 * words_, words_, ~Word{0});
    std::fill_n(summaries_.end() - words_, words_, 0);
    blocks_.emplace_back(sets_.budget(), regions_ * kLaneWords, 0);
  }

  int regions_;
  int words_;
  Buffer<NeededSet> sets_;
  std::size_t indexed_ = 0;
  std::vector<Buffer<Word>> blocks_;
  Buffer<Word> summaries_;  // Of each block: the regions in all of its sets, and those in any.
};

}  // namespace minpaint::search
