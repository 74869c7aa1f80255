// Makes the needed set that explains why a state fails. All that soundness asks of it is in `learn`'s
// comment; which parts and which closing regions it takes affects only speed. A smaller set is missed by more
// reaches, and so cuts more of the search.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "flood/chain/reach_graph.hpp"
#include "flood/engine/arena.hpp"
#include "flood/needed/set_index.hpp"

namespace minpaint::search {

/// Some of the sets that a child's reach misses, by their numbers in an index.
struct Witnesses {
  static constexpr int kRoom = 23;

  void add(std::size_t number) {
    count = std::min(count + 1, kRoom);
    numbers[count - 1] = static_cast<std::uint32_t>(number);
  }

  int count;
  std::array<std::uint32_t, kRoom> numbers;
};

class Learner {
 public:
  Learner(Budget& budget, const ReachGraph& island)
      : island_(island),
        words_(island.words),
        regions_(budget),
        parts_(budget),
        scratch_(budget, words_),
        near_(budget, words_),
        times_chosen_(budget, island.graph.size(), 0),
        order_(island.graph.colors) {}

  /// A set of level 0 that `reach` misses. It has played its finishing moves, and lacks some region.
  NeededSet learn(const Word* reach) {
    Word* set = empty_set();
    choose(set, most_chosen([&](int w) { return ~reach[w]; }));
    close(set, reach);
    return {set};
  }

  /// A set that `reach` misses, one level above `below`, in which each color's child has a witness. It holds
  /// a witness for each color and that witness's neighbors of that color, and is closed.
  NeededSet learn(const Word* reach, const Witnesses* by_color, const SetIndex& below) {
    const int words = words_;
    Word* set = empty_set();
    NeededSet* parts = parts_.take(order_.size());
    Word* expanded = scratch_.data();  // The regions whose neighbors the parts list.
    std::fill_n(expanded, words, 0);
    int first_word = 0;  // No witness has a region before it.
    while (reach[first_word] == ~Word{0}) ++first_word;
    for (unsigned color = 0; color < order_.size(); ++color) prefetch(by_color[color], below, first_word);
    // The colors with the least choice go first, and the others then find parts that overlap theirs.
    for (unsigned color = 0; color < order_.size(); ++color)
      order_[color] = by_color[color].count << 16 | color;
    std::ranges::sort(order_);
    for (const unsigned key : order_) {
      const int color = static_cast<int>(key & 0xFFFF);
      const Word* of_color = &island_.members[color * words];
      parts[color] = cheapest(by_color[color], below, of_color, set, first_word);
      const Word* part = parts[color].regions;
      for (int w = 0; w < words; ++w) {
        set[w] |= part[w] | (part[words + w] & of_color[w]);
        set[words + w] |= part[words + w];
        expanded[w] |= part[w];
      }
    }
    for_each_member(
        words, [&](int w) { return set[w] & ~expanded[w]; },
        [&](int region) { island_.add_neighbors(region, set + words); });
    close(set, reach);
    return {set, parts};
  }

 private:
  static constexpr int kNearSteps = 3;

  Word* empty_set() {
    Word* set = regions_.take(2 * words_);
    std::fill_n(set, 2 * words_, 0);
    return set;
  }

  // The witnesses lie all over memory, and waiting for one after another would take a third of the time.
  [[gnu::always_inline]] void prefetch(const Witnesses& witnesses, const SetIndex& below,
                                       int first_word) const {
    constexpr int kWordsInACacheLine = 8;
    for (int i = 0; i < witnesses.count; ++i) {
      const Word* part = below[witnesses.numbers[i]].regions;
      for (int w = first_word; w < 2 * words_; w += kWordsInACacheLine) __builtin_prefetch(part + w);
      __builtin_prefetch(part + 2 * words_ - 1);
    }
  }

  // The witness that adds the fewest regions to `set`.
  NeededSet cheapest(const Witnesses& witnesses, const SetIndex& below, const Word* of_color, const Word* set,
                     int first_word) const {
    const int words = words_;
    if (witnesses.count == 1) return below[witnesses.numbers[0]];
    unsigned best = std::numeric_limits<unsigned>::max();
    for (int i = 0; i < witnesses.count; ++i) {
      const Word* part = below[witnesses.numbers[i]].regions;
      unsigned added = 0;
      for (int w = first_word; w < words; ++w)
        added += std::popcount((part[w] | (part[words + w] & of_color[w])) & ~set[w]);
      best = std::min(best, added << 8 | i);
      if (added == 0) break;
    }
    return below[witnesses.numbers[best & 0xFF]];
  }

  // Adds a region outside `reach` for each color that `set` borders and lacks. There is one: with all of that
  // color in reach, its finishing move would have reached the set.
  void close(Word* set, const Word* reach) {
    const int colors = island_.graph.colors;
    for (int color = 0, quiet = 0; quiet < colors; ++quiet, color = color + 1 == colors ? 0 : color + 1) {
      if (color == island_.target || has_member(set, island_.of_color[color].front())) continue;
      const Word* of_color = &island_.members[color * words_];
      if (sets_meet(set, of_color, words_) || !sets_meet(set + words_, of_color, words_)) continue;
      choose(set, closing_region(of_color, set + words_, reach));
      quiet = 0;
    }
  }

  // A near one keeps later sets small, and one that was often chosen makes them alike.
  [[gnu::noinline]] int closing_region(const Word* of_color, const Word* beside, const Word* reach) {
    Word* near = near_.data();
    Word* nearer = scratch_.data();
    std::copy_n(beside, words_, near);
    for (int steps = 1; steps <= kNearSteps; ++steps) {
      const int region = most_chosen([&](int w) { return near[w] & of_color[w] & ~reach[w]; });
      if (region != kNone) return region;
      if (steps == kNearSteps) break;
      std::copy_n(near, words_, nearer);
      for_each_member(
          words_, [&](int w) { return nearer[w]; }, [&](int other) { island_.add_neighbors(other, near); });
    }
    return most_chosen([&](int w) { return of_color[w] & ~reach[w]; });
  }

  // Of equals, the farthest from the center. `kNone` if there is no candidate.
  template <class WordAt>
  int most_chosen(WordAt candidates) const {
    int best = kNone;
    for_each_member(words_, candidates, [&](int region) {
      if (region < island_.graph.size() && (best == kNone || times_chosen_[region] >= times_chosen_[best]))
        best = region;
    });
    return best;
  }

  void choose(Word* set, int region) {
    ++times_chosen_[region];
    add_member(set, region);
    island_.add_neighbors(region, set + words_);
  }

  const ReachGraph& island_;
  int words_;
  Arena<Word> regions_;
  Arena<NeededSet> parts_;
  Buffer<Word> scratch_;
  Buffer<Word> near_;
  Buffer<std::uint32_t> times_chosen_;
  std::vector<unsigned> order_;  // A count of witnesses, and in the low half a color.
};

}  // namespace minpaint::search
