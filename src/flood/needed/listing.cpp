// The sets go level by level, so the checker need hold only two levels at a time.
#include "flood/needed/listing.hpp"

#include <algorithm>
#include <vector>

#include "flood/engine/word_sets.hpp"

namespace minpaint::search {
namespace {

// The sets of one level that a proof uses, in the order in which it came to them.
class UsedSets {
 public:
  explicit UsedSets(Budget& budget) : sets_(budget), slots_(budget, kFirstSlots, kNone) {}

  int size() const { return static_cast<int>(sets_.size()); }
  const NeededSet& operator[](int number) const { return sets_[number]; }

  /// Adds `set` if it is new.
  int number_of(const NeededSet& set) {
    if (const int number = slot_of(set); number != kNone) return number;
    require_numbers(2 * sets_.size());
    sets_.push_back(set);
    slot_of(set) = size() - 1;
    if (2 * sets_.size() > slots_.size()) {
      slots_ = Buffer<int>(sets_.budget(), 2 * slots_.size(), kNone);
      for (int number = 0; number < size(); ++number) slot_of(sets_[number]) = number;
    }
    return size() - 1;
  }

 private:
  static constexpr std::size_t kFirstSlots = 16;

  int& slot_of(const NeededSet& set) {
    const auto address = std::uint64_t{reinterpret_cast<std::uintptr_t>(set.regions)};
    for (std::size_t place = address * 0x9E3779B97F4A7C15 >> 32U;; ++place) {
      int& slot = slots_[place & (slots_.size() - 1)];
      if (slot == kNone || sets_[slot].regions == set.regions) return slot;
    }
  }

  Buffer<NeededSet> sets_;
  Buffer<int> slots_;
};

int level_of(NeededSet set) {
  int level = 0;
  for (; set.parts != nullptr; set = set.parts[0]) ++level;
  return level;
}

std::vector<UsedSets> used_by_level(Budget& budget, std::span<const NeededSet> sets, int colors) {
  std::vector<UsedSets> used;
  Watch watch = budget.watch();
  for (const NeededSet& set : sets) {
    const int level = level_of(set);
    watch.step(level);
    while (std::ssize(used) <= level) used.emplace_back(budget);
    used[level].number_of(set);
  }
  for (auto level = std::ssize(used) - 1; level > 0; --level) {
    for (int number = 0; number < used[level].size(); ++number) {
      watch.step(colors);
      for (const NeededSet& part : std::span(used[level][number].parts, colors))
        used[level - 1].number_of(part);
    }
  }
  return used;
}

}  // namespace

void list_sets(Budget& budget, const ReachGraph& island, std::span<const NeededSet> sets, NeededList& list) {
  const int words = island.words;
  const int colors = island.graph.colors;
  std::vector<UsedSets> used = used_by_level(budget, sets, colors);
  std::vector<Word> closing(words);
  std::vector<int> after;
  std::vector<int> added;
  int first_below = 0;  // The list's number for the first set of the level below.
  for (std::size_t level = 0; level < used.size(); ++level) {
    int last = 0;
    for (int number = 0; number < used[level].size(); ++number) {
      const NeededSet& set = used[level][number];
      std::copy_n(set.regions, words, closing.begin());
      after.clear();
      for (int color = 0; color < colors && level > 0; ++color) {
        const Word* part = set.parts[color].regions;
        for (int w = 0; w < words; ++w)
          closing[w] &= ~(part[w] | (part[words + w] & island.members[color * words + w]));
        after.push_back(first_below + used[level - 1].number_of(set.parts[color]));
      }
      added.clear();
      for_each_member(
          words, [&](int w) { return closing[w]; },
          [&](int region) { added.push_back(island.original[region]); });
      last = list.add(after, added);
    }
    first_below = last + 1 - used[level].size();
  }
}

}  // namespace minpaint::search
