// If a trunk ends its first color at the latest turn that it can, each later turn must end another color.
// Such moves never enter a closed set, so the balls that bring it the first color must also leave no closed
// set untouched (docs/proofs.md).
#pragma once

#include <array>
#include <bit>

#include "flood/blob/ball_cover.hpp"

namespace minpaint::search {

/// The largest part of `regions` that has a region of each color that it touches, the target aside.
/// The island has at most 64 colors.
template <int Words>
Bits<Words> closed_part(const BlobGraph<Words>& graph, Bits<Words> regions) {
  for (Word ended = graph.target == kNone ? 0 : Word{1} << graph.target;;) {
    Word lacking = 0;
    for (int c = 0; c < graph.colors; ++c) lacking |= Word{!regions.meets(graph.of_color[c])} << c;
    lacking &= ~ended;
    if (lacking == 0) return regions;
    for (ended |= lacking; lacking != 0; lacking &= lacking - 1)
      regions -= graph.beside_color[std::countr_zero(lacking)];
    if (regions.none()) return regions;
  }
}

template <int Words>
class LastTurns {
 public:
  using Set = Bits<Words>;

  LastTurns(const BlobGraph<Words>& graph, BallCover<Words>& cover) : graph_(graph), cover_(cover) {}

  /// Whether some cover leaves no closed set. `cover` has just found one for these, and `turn` is above 1.
  bool may_follow(int color, int turn, int cost) {
    const Set far = graph_.all - cover_.taken_in(turn);
    const Set closed = closed_part(graph_, far - graph_.of_color[color] - graph_.beside_color[color]);
    tries_ = kTries;
    return closed.none() || opens(cover_.bits_to_cover(), closed, cost);
  }

 private:
  static constexpr int kTries = 300;
  static constexpr int kMostChoices = 32;
  using Family = typename BallCover<Words>::Family;

  // What each choice of ball leaves to cover, and untouched. A ball that covers no more than another is
  // merged into it: the two then touch what either does.
  struct Choices {
    Set untouched(int i) const { return Set::load(&untouched_words[i * Words]); }
    void put(int i, Word bits, const Set& regions) {
      left[i] = bits;
      regions.store(&untouched_words[i * Words]);
    }

    // Returns false if there are too many.
    bool add(Word bits, Set regions) {
      for (int i = 0; i < size; ++i) {
        if ((left[i] & ~bits) != 0) continue;
        put(i, left[i], untouched(i) & regions);
        return true;
      }
      int kept = 0;
      for (int i = 0; i < size; ++i) {
        if ((bits & ~left[i]) == 0) {
          regions &= untouched(i);
        } else {
          put(kept++, left[i], untouched(i));
        }
      }
      if (kept == kMostChoices) return false;
      put(kept, bits, regions);
      size = kept + 1;
      return true;
    }

    std::array<Word, kMostChoices> left;
    std::array<Word, kMostChoices * Words> untouched_words;
    int size = 0;
  };

  // Whether balls of this cost, which can cover `bits`, can do so and leave nothing of `closed` closed.
  bool opens(Word bits, const Set& closed, int cost) {
    if (std::popcount(bits) < cost || --tries_ < 0) return true;
    bool found = false;
    run_kernel(graph_.instructions, [&] {
      for (int part = cover_.costliest_start(); part >= 1 && !found; --part)
        found = opens_starting_with(part, bits, closed, cost - part);
    });
    return found;
  }

  bool opens_starting_with(int part, Word bits, const Set& closed, int cost_left) {
    const int outermost = cover_.outermost_of(bits);
    const bool has_early = cover_.has_early(outermost, part);
    const Word far = cover_.too_far_apart(bits, has_early ? cover_.early(part).radius : part - 1);
    if (cost_left == 0) {
      if (far != 0) return false;
      Set rest = closed;
      const auto take_away = [&](const Family& family, int radius) {
        const Set* balls = graph_.balls(radius);
        cover_.centers_covering(bits, family).for_each([&](int center) { rest -= balls[center]; });
      };
      if (has_early) take_away(cover_.early(part), cover_.early(part).radius);
      take_away(cover_.late(part), part);
      return closed_part(graph_, rest).none();
    }
    if (!cover_.covers(far, cost_left)) return false;
    return (has_early && opens_with_one_of(cover_.early(part), 0, bits, closed, cost_left)) ||
           opens_with_one_of(cover_.late(part), 1, bits, closed, cost_left);
  }

  // A side that has not joined yet touches what lies one step beyond its ball: that is its `margin`.
  bool opens_with_one_of(const Family& family, int margin, Word bits, const Set& closed, int cost_left) {
    const Word* covered = cover_.balls(family.radius);
    const Set* touched = graph_.balls(family.radius + margin);
    const int most_left = cover_.most_covered(cost_left);
    Choices choices;  // NOLINT(cppcoreguidelines-pro-type-member-init): clearing it would take longer.
    const bool overflows = (family.centers & family.balls[cover_.outermost_of(bits)]).any_of([&](int center) {
      const Word left = bits & ~covered[center];
      return std::popcount(left) <= most_left && !choices.add(left, closed - touched[center]);
    });
    for (int i = 0; i < choices.size && !overflows; ++i) {
      if (!cover_.covers(choices.left[i], cost_left)) continue;
      const Set still_closed = closed_part(graph_, choices.untouched(i));
      if (still_closed.none() || opens(choices.left[i], still_closed, cost_left)) return true;
    }
    return overflows;
  }

  const BlobGraph<Words>& graph_;
  BallCover<Words>& cover_;
  int tries_ = 0;
};

}  // namespace minpaint::search
