#pragma once

#include <utility>

#include "board/watch.hpp"

namespace minpaint {

/// While one lives, the readers of text and pictures on its thread count their steps with its watch. They
/// have too many layers for each to pass one down.
class ReadingWatch {
 public:
  explicit ReadingWatch(Watch watch) : watch_(std::move(watch)), outer_(std::exchange(current, &watch_)) {}
  ReadingWatch(const ReadingWatch&) = delete;
  ReadingWatch& operator=(const ReadingWatch&) = delete;
  ~ReadingWatch() { current = outer_; }

  static void step(std::size_t steps) {
    if (current != nullptr) current->step(steps);
  }

 private:
  static inline thread_local Watch* current = nullptr;

  Watch watch_;
  Watch* outer_;
};

}  // namespace minpaint
