// If a trunk ends its first color at the latest turn that it can, each later turn must end another color.
// Such moves never enter a closed set, so the balls that bring it the first color must also leave no closed
// set untouched (docs/proofs.md).
#pragma once

#include <algorithm>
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
  static constexpr int kMostChoices = 16;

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
      const auto take_away = [&](const auto& family, int radius) {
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

  // A side that has not joined yet touches what lies one step beyond its ball: its `margin`.
  bool opens_with_one_of(const typename BallCover<Words>::Family& family, int margin, Word bits,
                         const Set& closed, int cost_left) {
    const Word* covered = cover_.balls(family.radius);
    const Set* touched = graph_.balls(family.radius + margin);
    const int most_left = cover_.most_covered(cost_left);
    std::array<Word, kMostChoices> lefts;  // NOLINT(cppcoreguidelines-pro-type-member-init): as in the cover.
    std::array<Word, kMostChoices * Words> rests;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    int count = 0;
    const auto try_choices = [&] {
      for (int i = 0; i < count; ++i) {
        if (!cover_.covers(lefts[i], cost_left)) continue;
        const Set still_closed = closed_part(graph_, Set::load(&rests[i * Words]));
        if (still_closed.none() || opens(lefts[i], still_closed, cost_left)) return true;
      }
      count = 0;
      return false;
    };
    return (family.centers & family.balls[cover_.outermost_of(bits)]).any_of([&](int center) {
      const Word left = bits & ~covered[center];
      if (std::popcount(left) > most_left) return false;
      const auto same = std::find(lefts.begin(), lefts.begin() + count, left) - lefts.begin();
      const Set before = same < count ? Set::load(&rests[same * Words]) : closed;
      (before - touched[center]).store(&rests[same * Words]);
      if (same == count) lefts[count++] = left;
      return count == kMostChoices && try_choices();
    }) || try_choices();
  }

  const BlobGraph<Words>& graph_;
  BallCover<Words>& cover_;
  int tries_ = 0;
};

}  // namespace minpaint::search
