// Evidence under one origin. The **reach** of some regions is those and their neighbors. In a chain, call the
// last class of the target, and of each other color that has a region besides the origin, **free**, and the
// other classes after the first **paid**. A set is **closed** if it holds a region of each color that it
// touches, but for the target.
//
// Lemma. Let a listed set Q of level p lie outside the reach of a chain's first classes. Then more than p
// paid classes follow.
//
// A class of color c lies in the reach, and so adds to it only neighbors of the c-regions that were in it. No
// free class brings a region of Q into reach: if Q touches its color, Q holds a region of that color, which
// it is too soon to take; and the target's comes when all is in reach. Q is not empty, so some paid class
// follows, and Q is still out of reach before the first. That is all for p = 0. Otherwise let that class have
// color c. Q holds an earlier set of level p - 1 or more, and its neighbors of color c. So that set is out of
// reach after the class, and by induction more than p - 1 follow.
#include <algorithm>
#include <bit>
#include <cstdint>

#include "claim.hpp"

namespace minpaint::check {
namespace {

using Bits = std::vector<std::uint64_t>;

void add_to(Bits& bits, int member) {
  bits[member / 64] |= std::uint64_t{1} << member % 64;
}

bool meet(const Bits& one, const Bits& other) {
  for (std::size_t w = 0; w < one.size(); ++w) {
    if ((one[w] & other[w]) != 0) return true;
  }
  return false;
}

struct NeededSet {
  Bits held;
  Bits reach;
  int level = 0;
};

class NeededSets {
 public:
  NeededSets(const Claim& claim, int count)
      : claim_(claim), words_((claim.island.size() + 63) / 64), of_color_(claim.colors, Bits(words_)) {
    for (int region = 0; region < claim.island.size(); ++region)
      add_to(of_color_[claim.island.color[region]], region);
    sets_.reserve(count);
  }

  const NeededSet& add(std::span<const int> after, std::span<const int> added) {
    require(std::ssize(after) <= claim_.colors, "a set names more sets than there are colors");
    require(!after.empty() || !added.empty(), "a set is empty");
    NeededSet set{Bits(words_), Bits(words_)};
    Bits inherited(words_);
    for (int color = 0; color < claim_.colors && !after.empty(); ++color) {
      const NeededSet& earlier = sets_[after[std::min<std::size_t>(color, after.size() - 1)]];
      set.level = color == 0 ? earlier.level + 1 : std::min(set.level, earlier.level + 1);
      for (std::size_t w = 0; w < words_; ++w) {
        set.held[w] |= earlier.held[w] | (earlier.reach[w] & of_color_[color][w]);
        set.reach[w] |= earlier.reach[w];
        inherited[w] |= earlier.held[w];
      }
    }
    for (const int region : added) {
      require(region < claim_.island.size(), "no such region");
      add_to(set.held, region);
    }
    for (std::size_t w = 0; w < words_; ++w) {
      set.reach[w] |= set.held[w];
      for (std::uint64_t word = set.held[w] & ~inherited[w]; word != 0; word &= word - 1) {
        for (const int beside : claim_.island.neighbors[static_cast<int>(w) * 64 + std::countr_zero(word)])
          add_to(set.reach, beside);
      }
    }
    for (int color = 0; color < claim_.colors; ++color) {
      require(
          color == claim_.target || meet(set.held, of_color_[color]) || !meet(set.reach, of_color_[color]),
          "a set is not closed");
    }
    return sets_.emplace_back(std::move(set));
  }

  void forget(int number) { sets_[number] = {}; }

 private:
  const Claim& claim_;
  std::size_t words_;
  std::vector<Bits> of_color_;
  std::vector<NeededSet> sets_;
};

// For each set, the last that names it, or else itself.
std::vector<int> last_uses(const Lists& listed) {
  std::vector<int> last(listed.size() / 2);
  for (int number = 0; number < std::ssize(last); ++number) {
    last[number] = number;
    for (const int earlier : listed[2 * number]) {
      require(earlier < number, "a set is made from a later one");
      last[earlier] = number;
    }
  }
  return last;
}

}  // namespace

void check_needed(const Claim& claim, const Lists& listed) {
  const Graph& island = claim.island;
  const int count = listed.size() / 2;
  require_few(claim, static_cast<std::size_t>(count) + claim.colors);
  const std::vector<int> last_use = last_uses(listed);
  // The origins that no set rules out yet. An origin that is alone in its color may have one free class
  // fewer, and so one paid class more: the second entry is for those.
  const int paid = claim.limit - claim.colors;
  std::array<Bits, 2> hopeful;
  hopeful.fill(Bits((island.size() + 63) / 64, ~std::uint64_t{0}));
  NeededSets sets(claim, count);
  for (int number = 0; number < count; ++number) {
    const NeededSet& set = sets.add(listed[2 * number], listed[2 * number + 1]);
    for (int more = 0; more < 2 && set.level >= paid + more; ++more)
      std::ranges::transform(hopeful[more], set.reach, hopeful[more].begin(), std::bit_and());
    for (const int earlier : listed[2 * number]) {
      if (last_use[earlier] == number) sets.forget(earlier);
    }
    if (last_use[number] == number) sets.forget(number);
  }
  std::vector<int> regions_of(claim.colors);
  for (const int color : island.color) ++regions_of[color];
  for (int origin = 0; origin < island.size(); ++origin) {
    if (claim.origin != kNone && origin != claim.origin) continue;
    const int more = island.color[origin] != claim.target && regions_of[island.color[origin]] == 1 ? 1 : 0;
    require(paid + more < 0 || (hopeful[more][origin / 64] >> origin % 64 & 1) == 0,
            "no set rules out an origin");
  }
}

}  // namespace minpaint::check
