// Sets of regions as runs of words, for islands of any size.
#pragma once

#include <bit>

#include "flood/engine/bits.hpp"

namespace minpaint::search {

inline bool has_member(const Word* set, unsigned member) {
  return (set[member / kWordBits] >> member % kWordBits & 1) != 0;
}

inline void add_member(Word* set, unsigned member) {
  set[member / kWordBits] |= Word{1} << member % kWordBits;
}

inline bool sets_meet(const Word* a, const Word* b, int words) {
  Word shared = 0;
  for (int w = 0; w < words; ++w) shared |= a[w] & b[w];
  return shared != 0;
}

/// It starts with the far regions, which are the likeliest to be missing.
inline bool lies_within(const Word* inner, const Word* outer, int words) {
  for (int w = words - 1; w >= 0; --w) {
    if ((inner[w] & ~outer[w]) != 0) return false;
  }
  return true;
}

/// Visits the members of the set whose words are `word_at(0 .. words)`.
template <class WordAt, class Visit>
void for_each_member(int words, WordAt word_at, Visit visit) {
  for (int w = 0; w < words; ++w) {
    for (Word rest = word_at(w); rest != 0; rest &= rest - 1) visit(w * kWordBits + std::countr_zero(rest));
  }
}

}  // namespace minpaint::search
