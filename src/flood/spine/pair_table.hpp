#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "flood/engine/buffer.hpp"

namespace minpaint::search {

/// A count of moves for each ordered pair of regions. Counts only fall.
class PairTable {
 public:
  using Moves = std::int16_t;
  /// More than any count, and still a `Moves` when doubled.
  static constexpr Moves kUnknown = 16'000;

  PairTable(Budget& budget, std::size_t regions)
      : regions_(regions), moves_(budget, regions * regions, kUnknown) {}

  std::span<const Moves> operator[](int from) const { return {&moves_[from * regions_], regions_}; }

  void lower(int from, int to, int moves) {
    Moves& known = moves_[from * regions_ + to];
    known = static_cast<Moves>(std::min<int>(known, moves));
  }

  /// Lowers the count from `from` to each region to `first` more than `then` has.
  void lower_all(int from, Moves first, std::span<const Moves> then) {
    Moves* moves = &moves_[from * regions_];
    for (std::size_t to = 0; to < then.size(); ++to) moves[to] = std::min<Moves>(moves[to], first + then[to]);
  }

  /// Changes whenever a count does.
  std::uint64_t total() const {
    std::uint64_t sum = 0;
    for (std::size_t i = 0; i < moves_.size(); ++i) sum += moves_[i];
    return sum;
  }

 private:
  std::size_t regions_;
  Buffer<Moves> moves_;
};

}  // namespace minpaint::search
