#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "flood/engine/buffer.hpp"

namespace minpaint::search {

/// Hands out short arrays that never move, and frees them all at its end.
template <class T>
class Arena {
 public:
  explicit Arena(Budget& budget) : budget_(&budget) {}

  /// Its items are unset.
  T* take(std::size_t count) {
    if (count > left_) add_chunk(count);
    left_ -= count;
    return chunks_.back().end() - left_ - count;
  }

 private:
  static constexpr std::size_t kFirstBytes = 4096;
  static constexpr std::size_t kMostBytes = std::size_t{2} << 20;

  [[gnu::noinline]] void add_chunk(std::size_t count) {
    const std::size_t size = std::max(count, std::clamp(bytes_ / 2, kFirstBytes, kMostBytes) / sizeof(T));
    chunks_.emplace_back(*budget_, size);
    bytes_ += size * sizeof(T);
    left_ = size;
  }

  Budget* budget_;
  std::vector<Buffer<T>> chunks_;
  std::size_t bytes_ = 0;
  std::size_t left_ = 0;
};

}  // namespace minpaint::search
