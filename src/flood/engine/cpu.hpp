// Runs a kernel with the best instructions that this processor has.
//
// The kernel is inlined whole into a wrapper that is compiled for AVX2. No other function is, so the
// program runs on any processor, and the linker cannot pick an AVX2 copy of a shared inline function.
#pragma once

#include <cstdint>

namespace minpaint::search {

enum class Instructions : std::uint8_t { portable, avx2 };

/// What SSE2, NEON and WebAssembly have. GCC would keep a wider vector in memory there.
inline constexpr int kPortableVectorBytes = 16;

// GCC takes minutes to compile a second copy of the same source for a sanitizer.
#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

inline constexpr int kWidestVectorBytes = 32;

inline Instructions best_instructions() {
  const bool has_all = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
                       __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
  return has_all ? Instructions::avx2 : Instructions::portable;
}

template <class Kernel>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] void run_with_avx2(const Kernel& kernel) {
  kernel();
}

#else

inline constexpr int kWidestVectorBytes = kPortableVectorBytes;

inline Instructions best_instructions() {
  return Instructions::portable;
}

template <class Kernel>
void run_with_avx2(const Kernel& kernel) {
  kernel();
}

#endif

// Never inlined, so that a kernel which starts another holds no portable copy of it.
template <class Kernel>
[[gnu::noinline]] void run_kernel(Instructions instructions, const Kernel& kernel) {
  if (instructions == Instructions::avx2) {
    run_with_avx2(kernel);
  } else {
    kernel();
  }
}

/// For a kernel that is a template on its vectors' width, and so needs only one copy for each.
template <int VectorBytes, class Kernel>
[[gnu::noinline, gnu::flatten]] void run_on_vectors(const Kernel& kernel) {
  if constexpr (VectorBytes == kPortableVectorBytes) {
    kernel();
  } else {
    run_with_avx2(kernel);
  }
}

}  // namespace minpaint::search
