#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace minpaint::system {

/// Divides the memory limit among the process itself, a batch's buffers and the solves that run at once.
class MemoryPlan {
 public:
  MemoryPlan(std::uint64_t limit, int threads)
      : limit_(std::min<std::uint64_t>(limit, SIZE_MAX)),
        threads_(static_cast<int>(std::clamp<std::size_t>(for_solves() / kLeastShare, 1, threads))) {}

  std::size_t limit() const { return limit_; }
  /// Fewer than asked for, if each would have too little memory.
  int threads() const { return threads_; }
  std::size_t buffer_bytes() const { return std::min(limit_ / 32, 32 * kMebibyte); }

  /// For the tables of a solve that has `threads` of them all, on a board whose text took `board_bytes`.
  std::size_t solver_bytes(int threads, std::size_t board_bytes) const {
    const std::size_t share = for_solves() / threads_ * threads;
    const std::size_t taken = threads * kThreadBytes + kCopiesOfBoard * board_bytes;
    return std::max(share, taken + kMebibyte) - taken;
  }

 private:
  static constexpr std::size_t kMebibyte = std::size_t{1} << 20;
  static constexpr std::size_t kProcessBytes = 8 * kMebibyte;  // Code and libraries.
  static constexpr std::size_t kThreadBytes = kMebibyte / 2;   // Stack and allocator.
  static constexpr std::size_t kLeastShare = 2 * kMebibyte;
  static constexpr std::size_t kCopiesOfBoard = 4;

  // A sixteenth is left for what the allocator keeps after it is freed.
  std::size_t for_solves() const {
    const std::size_t usable = limit_ - limit_ / 16 - 2 * buffer_bytes();
    return usable - std::min(usable, kProcessBytes);
  }

  std::size_t limit_;
  int threads_;
};

}  // namespace minpaint::system
