#pragma once

#include <array>

#include "flood/engine/lanes.hpp"

namespace minpaint::search {

/// A 32-bit counter in each lane. Plane `i` holds bit `i` of them all.
template <class Lanes>
class LaneCounter {
 public:
  static constexpr int kPlanes = 32;

  /// Adds to each lane the number of the sets `set_of(0 .. count)` that have it.
  template <class SetOf>
  void add_each(int count, SetOf set_of) {
    int i = 0;
    for (; i + 8 <= count; i += 8) {
      const auto fours = [&](int at) {
        const Lanes twos = add_two(0, set_of(at), set_of(at + 1));
        return add_two(1, twos, add_two(0, set_of(at + 2), set_of(at + 3)));
      };
      const Lanes first_fours = fours(i);
      add_one(3, add_two(2, first_fours, fours(i + 4)));
    }
    for (; i < count; ++i) add_one(0, set_of(i));
  }

  const std::array<Lanes, kPlanes>& planes() const { return planes_; }

 private:
  // A full adder. Returns the carry.
  Lanes add_two(int plane, const Lanes& a, const Lanes& b) {
    const Lanes odd = a ^ b;
    const Lanes carry = (a & b) | (odd & planes_[plane]);
    planes_[plane] ^= odd;
    return carry;
  }

  void add_one(int plane, Lanes carry) {
    // Four planes between tests: the test costs more than a plane, and is hard to predict.
    for (; plane + 4 <= kPlanes && carry.any(); plane += 4) {
      for (int i = plane; i < plane + 4; ++i) carry = add_two(i, carry, {});
    }
  }

  std::array<Lanes, kPlanes> planes_;
};

}  // namespace minpaint::search
