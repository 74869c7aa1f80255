#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "flood/engine/bits.hpp"
#include "flood/engine/buffer.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

/// The regions of each color as the bits of one word, which makes a search for covers several times as quick.
/// Colors with few regions share a plane, and one with more than 64 has bits only for the outermost.
///
///     plane 0   a a a a a a b b b b . .        bit 0 is the color's region that lies farthest out
///     plane 1   c c c c c c c c c . . .
class ColorWords {
 public:
  ColorWords(Budget& budget, const RegionGraph& island, int most_radius);
  /// With no tables, for a search that tries no cover.
  explicit ColorWords(Budget& budget) : of_byte_(budget), balls_(budget) {}

  /// The bits of `regions`, which are of one color.
  template <int Words>
  Word word_of(const Bits<Words>& regions) const {
    std::array<Word, Words> words;
    regions.store(words.data());
    Word bits = 0;
    const Word* table = of_byte_.data();
    for (std::size_t w = 0; w * kWordBits < bit_of_.size(); ++w) {
#pragma GCC unroll 8
      for (int shift = 0; shift < kWordBits; shift += 8, table += 256)
        bits |= table[words[w] >> shift & 0xFF];
    }
    return bits;
  }
  /// The region of each bit in the word of `color`.
  const int* regions(int color) const { return &region_at_[plane_of_[color] * kWordBits]; }
  /// By center, the ball of that radius in the plane of `color`.
  const Word* balls(int color, int radius) const { return &balls_[place_of(plane_of_[color], radius)]; }

  /// No more bits of `color` than this lie in balls of radius `turn` - 1 + e, for costs e that add up to
  /// `cost`.
  int most_covered(int color, int turn, int cost) const {
    return turn < kTurns && cost < kCosts ? most_covered_[color][turn][cost] : kWordBits;
  }

 private:
  static constexpr int kTurns = 6;
  static constexpr int kCosts = 12;
  using Counts = std::array<std::array<std::uint8_t, kCosts>, kTurns>;

  std::size_t place_of(int plane, int radius) const {
    return (static_cast<std::size_t>(plane) * (most_radius_ + 1) + std::min(radius, most_radius_)) *
           bit_of_.size();
  }
  void fill_byte_tables();
  void fill_balls(const RegionGraph& island, int plane);
  Counts count_covered(int color, Word bits) const;

  int most_radius_ = 0;
  std::vector<Word> bit_of_;  // By region; 0 for one that has none.
  Buffer<Word> of_byte_;      // By the place of a byte in a set, then its value.
  std::vector<int> plane_of_;
  std::vector<int> region_at_;
  Buffer<Word> balls_;  // By plane, radius and center.
  std::vector<Counts> most_covered_;
};

}  // namespace minpaint::search
