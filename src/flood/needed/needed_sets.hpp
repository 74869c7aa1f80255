// A needed set of level p says that a chain whose reach misses it cannot finish with p paid moves
// (docs/proofs.md). That is true whatever the origin, the position and the limit, so every search of an
// island adds to one store.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <deque>
#include <mutex>
#include <utility>
#include <vector>

#include "flood/engine/arena.hpp"
#include "flood/engine/bits.hpp"
#include "flood/engine/buffer.hpp"

namespace minpaint::search {

/// It points into the memory of the `Learner` that made it, or of the store, and never changes.
struct NeededSet {
  const Word* regions = nullptr;  ///< The set, and after it the regions that touch one of it.
  const NeededSet* parts =
      nullptr;  ///< For each color, one of the level below. None at level 0, or if forgotten.
};

/// The sets of each level, in the order in which they were learned. Threads share it.
class NeededSets {
 public:
  explicit NeededSets(Budget& budget) : budget_(budget), kept_(budget) {}

  std::size_t size() const { return size_.load(std::memory_order_relaxed); }

  /// Comes before any use of the levels up to `level`, while no thread searches.
  void extend_to(int level) {
    while (std::ssize(levels_) <= level) levels_.emplace_back(budget_);
  }

  void add(int level, NeededSet set) {
    Level& to = levels_[level];
    const std::scoped_lock lock(to.mutex);
    to.sets.push_back(set);
    to.size.store(to.sets.size(), std::memory_order_relaxed);
    size_.fetch_add(1, std::memory_order_relaxed);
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

  /// The most that each level can keep, if all of them are to keep no more than `total`.
  std::size_t share_of(std::size_t total) const {
    const auto kept_with = [&](std::size_t share) {
      std::size_t kept = 0;
      for (const Level& level : levels_) kept += std::min(level.sets.size(), share);
      return kept;
    };
    std::size_t share = total;
    while (kept_with(share) > total) share -= share / 8 + 1;
    return share;
  }

  /// Keeps the newest `share` sets of each level, as copies of `words` words each and without their parts. No
  /// thread may be searching, and no copy of a level is of use afterwards.
  void keep_newest(std::size_t share, int words) {
    Arena<Word> copies(budget_);
    std::vector<Buffer<NeededSet>> newest;
    for (Level& level : levels_) {
      Buffer<NeededSet>& sets = newest.emplace_back(budget_, std::min(level.sets.size(), share));
      std::transform(level.sets.end() - sets.size(), level.sets.end(), sets.begin(),
                     [&](const NeededSet& set) {
                       return NeededSet{std::copy_n(set.regions, words, copies.take(words)) - words};
                     });
    }
    kept_ = std::move(copies);
    size_ = 0;
    for (std::size_t level = 0; level < levels_.size(); ++level) {
      size_ += levels_[level].size = newest[level].size();
      levels_[level].sets = std::move(newest[level]);
    }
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
  std::atomic<std::size_t> size_ = 0;
  Arena<Word> kept_;
};

}  // namespace minpaint::search
