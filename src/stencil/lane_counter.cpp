#include "stencil/lane_counter.hpp"

#include <algorithm>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

// The counters are plain arrays, since a template argument loses a vector type's attributes. `Colors` is
// fixed when compiling so that they stay in registers.
// NOLINTBEGIN(modernize-avoid-c-arrays)
namespace minpaint::stencils {
namespace {

// A page ahead hides the latency of memory. That may lie past the cells, where a prefetch is harmless but
// pointer arithmetic is undefined.
[[gnu::always_inline]] inline void prefetch_beyond(const std::uint8_t* cell) {
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(cell) + 4096;
  __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
}

// Compares each strip with each color.
struct Portable {
  using Bytes [[gnu::vector_size(16)]] = std::uint8_t;

  template <int Colors>
  static LaneCounts count(const std::uint8_t* first, std::size_t stride, int steps) {
    LaneCounts counts{};
    for (std::size_t lane = 0; lane < kLanes; lane += sizeof(Bytes)) {
      Bytes sums[Colors] = {};
      for (int step = 0; step < steps; ++step) {
        const std::uint8_t* strip = first + step * stride + lane;
        prefetch_beyond(strip);
        Bytes cells;
        std::memcpy(&cells, strip, sizeof cells);
#pragma GCC unroll 16
        for (int color = 0; color < Colors; ++color)
          sums[color] -= reinterpret_cast<Bytes>(cells == static_cast<std::uint8_t>(color));  // Equal is -1.
      }
#pragma GCC unroll 16
      for (int color = 0; color < Colors; ++color) {
        const Bytes sum = sums[color];
        std::memcpy(&counts[color][lane], &sum, sizeof sum);
      }
    }
    return counts;
  }
};

#ifdef __x86_64__
// Counts two colors at once, in the halves of a byte, by looking each cell up in a table for the pair:
//
//     cell                  0     1     2     3     4  ...  hole
//     table for 2 and 3   0x00  0x00  0x01  0x10  0x00      0x00
struct Avx2 {
  using Bytes [[gnu::vector_size(32)]] = std::uint8_t;
  static constexpr int kStepsInHalfAByte = 15;

  // The lookup works within each 16 bytes, so each holds the table.
  static constexpr LaneCounts kTables = [] {
    LaneCounts tables{};
    for (int lane = 0; lane < kLanes; ++lane) tables[lane % 16 / 2][lane] = lane % 2 == 0 ? 0x01 : 0x10;
    return tables;
  }();

  [[gnu::target("avx2")]] static __m256i load(const std::uint8_t* bytes) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes));
  }

  template <int Colors>
  [[gnu::target("avx2")]] static LaneCounts count(const std::uint8_t* first, std::size_t stride, int steps) {
    constexpr int kPairs = Colors / 2;
    Bytes sums[Colors] = {};
    for (int step = 0; step < steps;) {
      Bytes halves[kPairs] = {};
      for (const int end = std::min(steps, step + kStepsInHalfAByte); step < end; ++step) {
        prefetch_beyond(first + step * stride);
        const __m256i cells = load(first + step * stride);
#pragma GCC unroll 8
        for (int pair = 0; pair < kPairs; ++pair)
          halves[pair] += reinterpret_cast<Bytes>(_mm256_shuffle_epi8(load(kTables[pair].data()), cells));
      }
#pragma GCC unroll 8
      for (int pair = 0; pair < kPairs; ++pair) {
        sums[2 * pair] += halves[pair] & 0x0F;
        sums[2 * pair + 1] += halves[pair] >> 4;
      }
    }
    LaneCounts counts{};
    std::memcpy(counts.data(), sums, sizeof sums);
    return counts;
  }
};
#endif

template <class Method>
LaneCounts count_lanes(const std::uint8_t* first, std::size_t stride, int steps, int colors) {
  if (colors <= 4) return Method::template count<4>(first, stride, steps);
  if (colors <= 6) return Method::template count<6>(first, stride, steps);
  if (colors <= 10) return Method::template count<10>(first, stride, steps);
  return Method::template count<kMostLaneColors>(first, stride, steps);
}

}  // namespace

LaneCounts count_lanes_portably(const std::uint8_t* first, std::size_t stride, int steps, int colors) {
  return count_lanes<Portable>(first, stride, steps, colors);
}

LaneCounter fastest_lane_counter() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return count_lanes<Avx2>;
#endif
  return count_lanes_portably;
}

}  // namespace minpaint::stencils
// NOLINTEND(modernize-avoid-c-arrays)
