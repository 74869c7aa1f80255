#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "board/watch.hpp"

namespace minpaint {

/// The SplitMix64 generator. Unlike the standard library's distributions and shuffle, it gives the same
/// values on every platform. Saved seeds rely on that: never change what a call gives.
class Random {
 public:
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed + kStep) + stream)) {}

  /// From 0 to `bound - 1`. No value is likelier than another by more than one part in 2^33.
  int below(int bound) { return static_cast<int>(mix(state_ += kStep) % static_cast<std::uint64_t>(bound)); }

  /// From `least` to `most`.
  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int count) { return below(count) == 0; }

  template <class Value>
  const Value& pick(const std::vector<Value>& values) {
    return values[below(static_cast<int>(values.size()))];
  }

  template <class Value>
  void shuffle(std::vector<Value>& values, Watch watch = {}) {
    for (int size = static_cast<int>(values.size()); size > 1; --size) {
      watch.step();
      std::swap(values[size - 1], values[below(size)]);
    }
  }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t state_;
};

}  // namespace minpaint
