// Whether sides could bring the regions of a color to a trunk by its move number `turn`. Balls stand for
// sides:
//
//   sides of cost e joined by then   radius turn - 1 + e, centered within e + 1 moves of the trunk
//   a side of cost e joined later    radius e - 1, centered beyond the rim
//
// The balls hold all that real sides could (docs/proofs.md), so a "no" is certain.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "flood/blob/color_words.hpp"
#include "flood/blob/layers.hpp"

namespace minpaint::search {

/// What one choice of ball leaves uncovered. Only the minimal sets matter.
template <int Most>
struct Remainders {
  /// Returns false if there are too many.
  bool add(Word remainder) {
    for (int i = size - 1; i >= 0; --i) {
      if ((sets[i] & ~remainder) == 0) return true;
    }
    int kept = 0;
    for (int i = 0; i < size; ++i) {
      const Word other = sets[kept] = sets[i];
      kept += (remainder & ~other) == 0 ? 0 : 1;
    }
    if (kept == Most) return false;
    sets[kept] = remainder;
    size = kept + 1;
    return true;
  }

  std::array<Word, Most> sets;
  int size = 0;
};

/// It gives up, and answers "yes", where a ball can leave more than `MostRemainders` different sets.
template <int Words, int MostRemainders = 32>
class BallCover {
 public:
  using Set = Bits<Words>;

  BallCover(Budget& budget, const BlobGraph<Words>& graph, const ColorWords& words, Layers<Words>& layers)
      : budget_(budget), graph_(graph), words_(words), layers_(layers) {}
  BallCover(const BallCover&) = delete;
  BallCover& operator=(const BallCover&) = delete;
  ~BallCover() { budget_.count_extra_work(branchings_ / kBranchingsPerState); }

  /// Starts on a trunk that is `lag` moves short of the blob of the layers.
  /// After `effort` tries it gives up, and answers "yes" from then on.
  void start(const Blob<Words>& trunk, int lag, int effort) {
    held_ = trunk.held;
    beyond_ = graph_.all - trunk.reach;
    lag_ = lag;
    effort_ = effort;
  }

  /// At turn 0, this is whether sides could hold all regions of `color` that the trunk does not.
  bool may_cover(int color, int turn, int cost) {
    color_ = color;
    turn_ = turn;
    regions_ = words_.regions(color);
    bits_ = words_.word_of(graph_.of_color[color] - (turn == 0 ? held_ : taken_in(turn)));
    return covers(bits_, cost);
  }

  // The rest of this part is for a search that goes on from the last `may_cover`.

  /// The balls of one cost, either early or late.
  struct Family {
    Set centers;
    const Set* balls;
    int radius;
  };

  Word bits_to_cover() const { return bits_; }
  /// After a cover is found: in none does a costlier ball hold the outermost region.
  int costliest_start() const { return costliest_start_; }
  int outermost_of(Word bits) const { return regions_[std::countr_zero(bits)]; }
  const Set& taken_in(int moves) { return layers_.within(moves - lag_); }
  Family early(int cost) { return family(taken_in(cost + 1), turn_ - 1 + cost); }
  Family late(int cost) const { return family(beyond_, cost - 1); }
  /// Whether an early ball of this cost can hold `region`.
  bool has_early(int region, int cost) {
    return turn_ > 0 && graph_.ball(region, turn_ + 2 * cost - lag_).meets(layers_.within(0));
  }
  /// By center.
  const Word* balls(int radius) const { return words_.balls(color_, radius); }
  int most_covered(int cost) const { return words_.most_covered(color_, turn_, cost); }

  /// Those of `bits` that share no ball of `radius` with the outermost.
  Word too_far_apart(Word bits, int radius) const { return bits & ~balls(2 * radius)[outermost_of(bits)]; }

  Set centers_covering(Word bits, Family family) const {
    for (; bits != 0; bits &= bits - 1) {
      family.centers &= family.balls[outermost_of(bits)];
      if (family.centers.none()) break;
    }
    return family.centers;
  }

  // A kernel is inlined whole, so recursion starts a new one.
  bool covers(Word bits, int cost) {
    costliest_start_ = cost;
    const int count = std::popcount(bits);
    if (count <= cost) return true;
    if (cost == 1) return turn_ > 0 && too_far_apart(bits, turn_) == 0 && one_covers(bits, early(1));
    if (count > most_covered(cost)) return false;
    bool covered = false;
    run_kernel(graph_.instructions, [&] { covered = branch(bits, cost); });
    return covered;
  }

 private:
  static constexpr unsigned kBranchingsPerCheck = 4096;
  static constexpr unsigned kBranchingsPerState = 8;

  Family family(const Set& centers, int radius) const { return {centers, graph_.balls(radius), radius}; }
  bool one_covers(Word bits, const Family& family) const { return centers_covering(bits, family).any(); }

  bool branch(Word bits, int cost) {
    if (--effort_ < 0) return true;
    const int outermost = outermost_of(bits);
    if (++branchings_ % kBranchingsPerCheck == 0) budget_.check();
    for (int part = cost; part >= 1; --part) {
      if (!covers_starting_with(outermost, part, bits, cost - part)) continue;
      costliest_start_ = part;
      return true;
    }
    return false;
  }

  // Tries each ball of cost `part` that holds `outermost` and that no other outdoes, and covers what it
  // leaves.
  bool covers_starting_with(int outermost, int part, Word bits, int cost_left) {
    const bool has_early = this->has_early(outermost, part);
    const int radius = has_early ? turn_ - 1 + part : part - 1;
    // What no such ball can reach must be covered anyway, and that alone fails most of the time.
    const Word far = too_far_apart(bits, radius);
    if (cost_left == 0)
      return far == 0 && ((has_early && one_covers(bits, early(part))) || one_covers(bits, late(part)));
    const int most_left = most_covered(cost_left);
    if (std::popcount(far) > most_left || !covers(far, cost_left)) return false;
    if (radius == 0) return true;

    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing it would take longer.
    Remainders<MostRemainders> remainders;
    const auto overflows = [&](const Family& family) {
      const Word* balls = words_.balls(color_, family.radius);
      return (family.centers & family.balls[outermost]).any_of([&](int center) {
        const Word left = bits & ~balls[center];
        return std::popcount(left) <= most_left && !remainders.add(left);
      });
    };
    if ((has_early && overflows(early(part))) || ((part > 1 || !has_early) && overflows(late(part))))
      return true;
    for (int i = 0; i < remainders.size; ++i) {
      if (covers(remainders.sets[i], cost_left)) return true;
    }
    return false;
  }

  Budget& budget_;
  const BlobGraph<Words>& graph_;
  const ColorWords& words_;
  Layers<Words>& layers_;
  Set held_;
  Set beyond_;
  const int* regions_ = nullptr;
  Word bits_ = 0;
  int costliest_start_ = 0;
  int color_ = 0;
  int lag_ = 0;
  int turn_ = 0;
  int effort_ = 0;
  std::uint64_t branchings_ = 0;
};

}  // namespace minpaint::search
