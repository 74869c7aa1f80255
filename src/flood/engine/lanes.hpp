// Many sets at once, turned on their side. As rows, each set is a run of words. As columns, each
// member is one vector with a bit, or lane, for each set:
//
//   rows    set 0: a b . d        columns   a: 1 0 1
//           set 1: . b c .                  b: 1 1 0     One instruction on a column
//           set 2: a . c d                  c: 0 1 1     works on 256 sets.
//                                           d: 1 0 1
#pragma once

#include <array>

#include "flood/engine/bits.hpp"

namespace minpaint::search {

template <int VectorBytes>
using LanesOf = Bits<4, VectorBytes>;
using Lanes = LanesOf<kWidestVectorBytes>;
inline constexpr int kLanes = Lanes::kSize;

template <int Shift, class Lanes>
void transpose_stage(Lanes* block, Word mask) {
  for (int start = 0; start < kWordBits; start += 2 * Shift) {
    for (int i = start; i < start + Shift; ++i) Lanes::swap_bits(block[i], block[i + Shift], Shift, mask);
  }
}

/// Transposes the four 64x64 bit matrices that lie side by side in `block[0..63]`.
template <class Lanes>
void transpose(Lanes* block) {
  transpose_stage<32>(block, 0x00000000FFFFFFFF);
  transpose_stage<16>(block, 0x0000FFFF0000FFFF);
  transpose_stage<8>(block, 0x00FF00FF00FF00FF);
  transpose_stage<4>(block, 0x0F0F0F0F0F0F0F0F);
  transpose_stage<2>(block, 0x3333333333333333);
  transpose_stage<1>(block, 0x5555555555555555);
}

/// Fills `columns[0 .. 64 * words)` from the rows `row_of(0 .. count)`. The other lanes are empty.
template <class RowOf, class Lanes>
void to_columns(int count, int words, RowOf row_of, Lanes* columns) {
  if (count < kLanes) std::fill_n(columns, words * kWordBits, Lanes{});
  for (unsigned lane = 0; lane < static_cast<unsigned>(count); ++lane) {
    const Word* row = row_of(lane);
    for (int w = 0; w < words; ++w)
      columns[w * kWordBits + lane % kWordBits].set_word(lane / kWordBits, row[w]);
  }
  for (int w = 0; w < words; ++w) transpose(columns + w * kWordBits);
}

/// Word `w` of one lane's row, after `transpose` has turned each block of 64 columns back.
template <class Lanes>
Word row_word(const Lanes* blocks, unsigned lane, int w) {
  return blocks[w * kWordBits + lane % kWordBits].word(lane / kWordBits);
}

}  // namespace minpaint::search
