// Whether sides could bring some regions to a trunk by its move number `turn`. Balls stand for the sides:
//
//   sides of cost e joined by then   radius turn - 1 + e, centered within e + 1 moves of the trunk
//   a side of cost e joined later    radius e - 1, centered beyond the rim
//
// The balls hold all that real sides could (docs/algorithm.md), so a "no" is certain.
#pragma once

#include <array>
#include <cstdint>

#include "flood/blob/layers.hpp"

namespace minpaint::search {

template <int Words>
class BallCover {
 public:
  using Set = Bits<Words>;

  BallCover(Budget& budget, const BlobGraph<Words>& graph, Layers<Words>& layers)
      : budget_(budget), graph_(graph), layers_(layers) {}
  BallCover(const BallCover&) = delete;
  BallCover& operator=(const BallCover&) = delete;
  ~BallCover() { budget_.count_extra_work(branchings_ / kBranchingsPerState); }

  /// Starts on a trunk that is `lag` moves short of the blob of the layers.
  /// After `effort` tries it gives up, and answers "yes" from then on.
  void start(int lag, int effort) {
    lag_ = lag;
    effort_ = effort;
  }

  bool may_cover(const Set& regions, int turn, int cost) {
    turn_ = turn;
    return covers(regions - taken_in(turn), cost);
  }

 private:
  static constexpr unsigned kBranchingsPerCheck = 1024;
  static constexpr unsigned kBranchingsPerState = 2;

  // Centers, and the ball around each.
  struct Family {
    Set centers;
    const Set* balls;
  };

  // The sets of regions that one choice of ball leaves uncovered. Only the minimal ones matter.
  struct Remainders {
    static constexpr int kMost = 24;

    Set operator[](int i) const { return Set::load(sets[i].data()); }

    // Returns false if there are too many.
    bool add(const Set& remainder) {
      for (int i = size - 1; i >= 0; --i) {
        if ((*this)[i].within(remainder)) return true;
      }
      int kept = 0;
      for (int i = 0; i < size; ++i) {
        const Set other = (*this)[i];
        other.store(sets[kept].data());
        kept += remainder.within(other) ? 0 : 1;
      }
      if (kept == kMost) return false;
      remainder.store(sets[kept].data());
      size = kept + 1;
      return true;
    }

    Set common() const {
      Set in_all = (*this)[0];
      for (int i = 1; i < size; ++i) in_all &= (*this)[i];
      return in_all;
    }

    alignas(Set) std::array<std::array<Word, Words>, kMost> sets;  // Plain words, which need no clearing.
    int size = 0;
  };

  const Set& taken_in(int moves) { return layers_.within(moves - lag_); }
  Family early(int cost) { return {taken_in(cost + 1), graph_.balls(turn_ - 1 + cost)}; }
  Family late(int cost) { return {graph_.all - taken_in(1), graph_.balls(cost - 1)}; }

  bool covers(const Set& regions, int cost) {
    if (regions.count() <= cost || --effort_ < 0 || one_covers(regions, early(cost))) return true;
    return cost > 1 && (one_covers(regions, late(cost)) || several_cover(regions, cost));
  }

  static bool one_covers(const Set& regions, Family family) {
    return !regions.any_of([&](int region) { return (family.centers &= family.balls[region]).none(); });
  }

  // Some ball holds the farthest region. Tries each that no other outdoes, and covers what it leaves.
  bool several_cover(const Set& regions, int cost) {
    if (++branchings_ % kBranchingsPerCheck == 0) budget_.check();
    const int farthest = layers_.farthest_of(regions);
    for (int part = 1; part < cost; ++part) {
      Remainders remainders;
      for (const Family& family : {early(part), late(part)}) {
        const auto overflows = [&](int center) { return !remainders.add(regions - family.balls[center]); };
        if ((family.centers & family.balls[farthest]).any_of(overflows)) return true;
      }
      // What all of them leave must be covered anyway, and that alone fails most of the time.
      if (remainders.size > 2 && !covers_again(remainders.common(), cost - part)) continue;
      for (int i = 0; i < remainders.size; ++i) {
        if (covers_again(remainders[i], cost - part)) return true;
      }
    }
    return false;
  }

  // A kernel is inlined whole, so recursion starts a new one.
  bool covers_again(const Set& regions, int cost) {
    if (cost == 1) return regions.count() <= 1 || one_covers(regions, early(1));
    bool covered = false;
    run_kernel(graph_.instructions, [&] { covered = covers(regions, cost); });
    return covered;
  }

  Budget& budget_;
  const BlobGraph<Words>& graph_;
  Layers<Words>& layers_;
  int lag_ = 0;
  int turn_ = 0;
  int effort_ = 0;
  std::uint64_t branchings_ = 0;
};

}  // namespace minpaint::search
