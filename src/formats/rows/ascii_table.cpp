#include "formats/rows/ascii_table.hpp"

#include <algorithm>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace minpaint::formats {
namespace {

#ifdef __x86_64__
// A shuffle looks in 16 entries, and gives 0 where the index has its top bit set. So each 16 characters of
// the table get a shuffle, with that bit set for all other characters. Returns how many were done.
[[gnu::target("avx2")]] std::size_t look_up_strips(const AsciiTable& table, std::string_view ascii,
                                                   std::uint8_t* to) {
  std::size_t done = 0;
  for (; done + sizeof(__m256i) <= ascii.size(); done += sizeof(__m256i)) {
    const __m256i strip = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&ascii[done]));
    __m256i entries = _mm256_setzero_si256();
#pragma GCC unroll 8
    for (int first = 0; first < 128; first += 16) {
      const __m128i part = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&table[first]));
      const __m256i index =
          _mm256_adds_epu8(strip ^ _mm256_set1_epi8(static_cast<char>(first)), _mm256_set1_epi8(0x70));
      entries |= _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(part), index);
    }
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(to + done), entries);
  }
  return done;
}
#endif

}  // namespace

void look_up(const AsciiTable& table, std::string_view ascii, std::uint8_t* to) {
#ifdef __x86_64__
  const std::size_t done = __builtin_cpu_supports("avx2") ? look_up_strips(table, ascii, to) : 0;
#else
  const std::size_t done = 0;
#endif
  std::ranges::transform(ascii.substr(done), to + done, [&](unsigned char c) { return table[c]; });
}

}  // namespace minpaint::formats
