#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "flood/engine/cpu.hpp"

namespace minpaint::search {

using Word = std::uint64_t;
inline constexpr int kWordBits = 64;

constexpr int words_for(int bits) {
  return (bits + kWordBits - 1) / kWordBits;
}

/// The machine vector that holds `Words` words.
template <int Words>
struct VectorOf {
  using Type [[gnu::vector_size(32)]] = Word;
};
template <>
struct VectorOf<2> {
  using Type [[gnu::vector_size(16)]] = Word;
};
template <>
struct VectorOf<1> {
  using Type [[gnu::vector_size(8)]] = Word;
};

/// A set of small integers in vector registers. `a - b` is the difference of sets.
template <int Words, int VectorBytes = kWidestVectorBytes>
class Bits {
 public:
  static constexpr int kSize = Words * kWordBits;

  Bits() = default;
  // Copies go a vector at a time. The compiler's own go in halves, and reading one back whole stalls.
  Bits(const Bits& other) { *this = other; }
  Bits& operator=(const Bits& other) {  // NOLINT(bugprone-unhandled-self-assignment): it is harmless.
    for (int i = 0; i < kVectors; ++i) vectors_[i] = other.vectors_[i];
    return *this;
  }

  static Bits load(const Word* words) {
    Bits bits;
    for (int i = 0; i < kVectors; ++i) bits.vectors_[i] = reinterpret_cast<const Unaligned*>(words)[i];
    return bits;
  }
  static Bits only(unsigned member) {
    // Built in registers: a vector read back after one of its words was written stalls.
    Bits bits;
    Vector index{};
    for (int w = 0; w < kPerVector; ++w) index[w] = w;
    for (int i = 0; i < kVectors; ++i, index += kPerVector)
      bits.vectors_[i] = Vector(index == member / kWordBits) & (Word{1} << member % kWordBits);
    return bits;
  }
  /// The members from 0 to `count - 1`.
  static Bits first(int count) {
    Bits bits;
    for (int w = 0; w < Words && count > 0; ++w, count -= kWordBits)
      bits.set_word(w, count >= kWordBits ? ~Word{0} : (Word{1} << count) - 1);
    return bits;
  }

  Word word(int w) const { return vectors_[w / kPerVector][w % kPerVector]; }
  void set_word(int w, Word value) { vectors_[w / kPerVector][w % kPerVector] = value; }
  void store(Word* words) const {
    for (int i = 0; i < kVectors; ++i) reinterpret_cast<Unaligned*>(words)[i] = vectors_[i];
  }

  bool has(unsigned member) const { return (word(member / kWordBits) >> member % kWordBits & 1) != 0; }
  void add(unsigned member) { *this |= only(member); }
  void remove(unsigned member) { *this -= only(member); }

  bool any() const {
    Vector folded = vectors_[0];
    for (int i = 1; i < kVectors; ++i) folded |= vectors_[i];
    if constexpr (kPerVector == 4) {
      using Half = typename VectorOf<2>::Type;
      const Half half = Half{folded[0], folded[1]} | Half{folded[2], folded[3]};
      return (half[0] | half[1]) != 0;
    } else {
      return (folded[0] | folded[kPerVector - 1]) != 0;
    }
  }
  bool none() const { return !any(); }
  bool meets(const Bits& other) const { return (*this & other).any(); }
  bool within(const Bits& other) const { return (*this - other).none(); }
  int count() const {
    int total = 0;
#pragma GCC unroll 4
    for (int w = 0; w < Words; ++w) total += std::popcount(word(w));
    return total;
  }
  /// The set must not be empty.
  int lowest() const {
    int lowest = 0;
#pragma GCC unroll 4
    for (int w = Words - 1; w >= 0; --w)
      lowest = word(w) != 0 ? w * kWordBits + std::countr_zero(word(w)) : lowest;
    return lowest;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    any_of([&](int member) {
      visit(member);
      return false;
    });
  }
  template <class Test>
  bool any_of(Test test) const {
    std::array<Word, Words> words;
    store(words.data());
#pragma GCC unroll 1
    for (int w = 0; w < Words; ++w) {
      for (Word rest = words[w]; rest != 0; rest &= rest - 1)
        if (test(w * kWordBits + std::countr_zero(rest))) return true;
    }
    return false;
  }

  Bits& operator|=(const Bits& other) {
    for (int i = 0; i < kVectors; ++i) vectors_[i] |= other.vectors_[i];
    return *this;
  }
  Bits& operator&=(const Bits& other) {
    for (int i = 0; i < kVectors; ++i) vectors_[i] &= other.vectors_[i];
    return *this;
  }
  Bits& operator^=(const Bits& other) {
    for (int i = 0; i < kVectors; ++i) vectors_[i] ^= other.vectors_[i];
    return *this;
  }
  Bits& operator-=(const Bits& other) { return *this &= ~other; }
  Bits operator~() const {
    Bits result;
    for (int i = 0; i < kVectors; ++i) result.vectors_[i] = ~vectors_[i];
    return result;
  }
  Bits operator|(const Bits& other) const { return Bits(*this) |= other; }
  Bits operator&(const Bits& other) const { return Bits(*this) &= other; }
  Bits operator^(const Bits& other) const { return Bits(*this) ^= other; }
  Bits operator-(const Bits& other) const { return Bits(*this) -= other; }
  bool operator==(const Bits& other) const { return (*this ^ other).none(); }

  /// In each word, swaps the bits of `low` under `mask << shift` with those of `high` under `mask`.
  static void swap_bits(Bits& low, Bits& high, int shift, Word mask) {
    for (int i = 0; i < kVectors; ++i) {
      const Vector difference = ((low.vectors_[i] >> shift) ^ high.vectors_[i]) & mask;
      high.vectors_[i] ^= difference;
      low.vectors_[i] ^= difference << shift;
    }
  }

 private:
  using Vector = typename VectorOf<std::min<int>(Words, VectorBytes / sizeof(Word))>::Type;
  using Unaligned [[gnu::aligned(sizeof(Word)), gnu::may_alias]] = Vector;
  static constexpr int kPerVector = sizeof(Vector) / sizeof(Word);
  static constexpr int kVectors = Words / kPerVector;

  // Stated, because the compiler aligns a vector by the instructions that a function may use.
  alignas(sizeof(Vector)) std::array<Vector, kVectors> vectors_{};
};

}  // namespace minpaint::search
