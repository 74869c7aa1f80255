#pragma once

#include <cstddef>
#include <functional>
#include <utility>

namespace minpaint {

/// Lets a limit end a long pass over a board. A pass of a few hundredths of a second is never ended, so a
/// small board gets an answer whatever its limits.
class Watch {
 public:
  Watch() = default;
  /// `check` throws to end the pass.
  explicit Watch(std::function<void()> check) : check_(std::move(check)) {}

  /// A step takes about as long as a visit to one cell.
  void step(std::size_t steps = 1) {
    steps_ += steps;
    if (steps_ < kStepsBetweenChecks) return;
    steps_ = 0;
    if (check_) check_();
  }

 private:
  static constexpr std::size_t kStepsBetweenChecks = std::size_t{1} << 18;

  std::function<void()> check_;
  std::size_t steps_ = 0;
};

}  // namespace minpaint
