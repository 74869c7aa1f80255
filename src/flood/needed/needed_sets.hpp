// A needed set of level p says that a chain whose reach misses it cannot finish with p paid moves
// (docs/proofs.md). That is true whatever the origin, the position and the limit, so every search of an
// island adds to one store.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <deque>
#include <mutex>

#include "flood/engine/bits.hpp"
#include "flood/engine/buffer.hpp"

namespace minpaint::search {

/// It points into the memory of the `Learner` that made it, and never changes.
struct NeededSet {
  const Word* regions = nullptr;     ///< The set, and after it the regions that touch one of it.
  const NeededSet* parts = nullptr;  ///< For each color, one of the level below. None at level 0.
};

/// The sets of each level, in the order in which they were learned. Threads share it.
class NeededSets {
 public:
  explicit NeededSets(Budget& budget) : budget_(budget) {}

  /// Comes before any use of the levels up to `level`, while no thread searches.
  void extend_to(int level) {
    while (std::ssize(levels_) <= level) levels_.emplace_back(budget_);
  }

  void add(int level, NeededSet set) {
    Level& to = levels_[level];
    const std::scoped_lock lock(to.mutex);
    to.sets.push_back(set);
    to.size.store(to.sets.size(), std::memory_order_relaxed);
  }

  /// Appends the sets that are new since `copy` was last brought up to date.
  void update(int level, Buffer<NeededSet>& copy) {
    Level& from = levels_[level];
    const std::size_t known = copy.size();
    if (from.size.load(std::memory_order_relaxed) == known) return;
    const std::scoped_lock lock(from.mutex);
    copy.resize(from.sets.size());
    std::copy(from.sets.begin() + known, from.sets.end(), copy.begin() + known);
  }

 private:
  struct Level {
    explicit Level(Budget& budget) : sets(budget) {}

    std::mutex mutex;
    Buffer<NeededSet> sets;
    std::atomic<std::size_t> size = 0;
  };

  Budget& budget_;
  std::deque<Level> levels_;
};

}  // namespace minpaint::search
