#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "flood/engine/bits.hpp"
#include "flood/engine/buffer.hpp"
#include "flood/engine/context.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

/// A connected set of regions, and that set with its rim.
template <int Words>
struct Blob {
  Bits<Words> held;
  Bits<Words> reach;

  Bits<Words> rim() const { return reach - held; }
  Blob operator|(const Blob& other) const { return {held | other.held, reach | other.reach}; }
};

/// An island as sets of regions.
template <int Words>
class BlobGraph {
 public:
  using Set = Bits<Words>;

  BlobGraph(Context& context, const RegionGraph& island, int target_color)
      : instructions(context.techniques.instructions),
        size(island.size()),
        colors(island.colors),
        target(target_color),
        all(Set::first(size)),
        of_color(context.budget, colors, {}),
        beside_color(context.budget, colors, {}),
        balls_(context.budget),
        around_byte_(context.budget) {
    fill_balls(island);
    for (int v = 0; v < size; ++v) {
      of_color[island.color[v]].add(v);
      beside_color[island.color[v]] |= ball(v, 1);
    }
    if constexpr (kByteTables) fill_byte_tables();
  }

  /// The regions at most `radius` steps from `center`.
  const Set& ball(int center, int radius) const { return balls(radius)[center]; }
  const Set* balls(int radius) const { return &balls_[std::min(radius, diameter_) * size]; }
  int diameter() const { return diameter_; }

  /// `regions` and their neighbors.
  Set around(const Set& regions) const {
    Set result;
    if constexpr (kByteTables) {
      std::array<Word, Words> words;
      regions.store(words.data());
      const Set* table = around_byte_.data();
      for (int w = 0, used = words_for(size); w < used; ++w) {
#pragma GCC unroll 8
        for (int shift = 0; shift < kWordBits; shift += 8, table += 256)
          result |= table[words[w] >> shift & 0xFF];
      }
    } else {
      regions.for_each([&, near = balls(1)](int v) { result |= near[v]; });
    }
    return result;
  }

  /// `around(outer)`, where `outer` is `around(inner)`.
  Set around_ring(const Set& outer, const Set& inner) const { return outer | around(outer - inner); }

  Blob<Words> blob_of(const Set& held) const { return {held, around(held)}; }
  /// The regions of `blob` that touch its rim.
  Set edge_of(const Blob<Words>& blob) const { return blob.held & around(blob.rim()); }
  Blob<Words> grown(const Blob<Words>& blob, int color) const {
    const Set taken = blob.rim() & of_color[color];
    return {blob.held | taken, blob.reach | around(taken)};
  }

  Instructions instructions;
  int size;
  int colors;
  int target;
  Set all;
  Buffer<Set> of_color;
  Buffer<Set> beside_color;  ///< `around(of_color[c])`.

 private:
  // For wider sets the tables would fall out of the cache.
  static constexpr bool kByteTables = Words <= 4;

  void fill_balls(const RegionGraph& island) {
    balls_.resize(size);
    for (int v = 0; v < size; ++v) balls_[v] = Set::only(v);
    for (bool whole = false; !whole; ++diameter_) {
      balls_.resize((diameter_ + 2) * size);
      const Set* inner = &balls_[diameter_ * size];
      whole = true;
      for (int v = 0; v < size; ++v) {
        Set ball = inner[v];
        for (const int beside : island.neighbors(v)) ball |= inner[beside];
        balls_[(diameter_ + 1) * size + v] = ball;
        whole = whole && ball == all;
      }
    }
  }

  void fill_byte_tables() {
    around_byte_.resize(words_for(size) * 8 * 256);
    for (int byte = 0; byte < words_for(size) * 8; ++byte) {
      Set* table = &around_byte_[byte * 256];
      table[0] = {};
      const int members = std::clamp(size - byte * 8, 0, 8);
      for (unsigned value = 1; value < 1U << members; ++value)
        table[value] = table[value & (value - 1)] | ball(byte * 8 + std::countr_zero(value), 1);
    }
  }

  int diameter_ = 0;
  Buffer<Set> balls_;        // By radius, then center.
  Buffer<Set> around_byte_;  // By the place of a byte in a set, then its value.
};

}  // namespace minpaint::search
