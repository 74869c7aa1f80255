#include "stencil/lane_counter.hpp"

#include <cstring>

namespace minpaint::stencils {
namespace {

struct Narrow {
  using Bytes [[gnu::vector_size(16)]] = std::uint8_t;
};

// A page ahead hides the latency of memory. That may lie past the cells, where a prefetch is harmless but
// pointer arithmetic is undefined.
[[gnu::always_inline]] inline void prefetch_beyond(const std::uint8_t* cell) {
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(cell) + 4096;
  __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
}

// Inlined, so that it is compiled for the instruction set of its caller. `Colors` is fixed so that every
// color's counter stays in a register.
template <class Width, int Colors>
[[gnu::always_inline]] inline LaneCounts count_fixed(const std::uint8_t* first, std::size_t stride,
                                                     int steps) {
  using Bytes = typename Width::Bytes;
  LaneCounts counts{};
  for (std::size_t lane = 0; lane < kLanes; lane += sizeof(Bytes)) {
    Bytes sums[Colors] = {};  // NOLINT(modernize-avoid-c-arrays): a template argument drops `vector_size`.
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

template <class Width>
[[gnu::always_inline]] inline LaneCounts count(const std::uint8_t* first, std::size_t stride, int steps,
                                               int colors) {
  if (colors <= 3) return count_fixed<Width, 3>(first, stride, steps);
  if (colors <= 6) return count_fixed<Width, 6>(first, stride, steps);
  if (colors <= 10) return count_fixed<Width, 10>(first, stride, steps);
  return count_fixed<Width, kMostLaneColors>(first, stride, steps);
}

#ifdef __x86_64__
struct Wide {
  using Bytes [[gnu::vector_size(32)]] = std::uint8_t;
};

[[gnu::target("avx2")]] LaneCounts count_lanes_avx2(const std::uint8_t* first, std::size_t stride, int steps,
                                                    int colors) {
  return count<Wide>(first, stride, steps, colors);
}
#endif

}  // namespace

LaneCounts count_lanes_portably(const std::uint8_t* first, std::size_t stride, int steps, int colors) {
  return count<Narrow>(first, stride, steps, colors);
}

LaneCounter fastest_lane_counter() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return count_lanes_avx2;
#endif
  return count_lanes_portably;
}

}  // namespace minpaint::stencils
