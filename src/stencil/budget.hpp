#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "minpaint/limits.hpp"

namespace minpaint::stencils {

/// Holds one solve to its limits, and passes on its progress.
class Budget {
 public:
  static constexpr std::size_t kStepsBetweenChecks = 1 << 14;

  /// `limits` must outlive the budget. Throws `InputError` for a negative limit.
  explicit Budget(const Limits& limits);

  /// Accounts for about `steps` simple steps of work. False once the solve must end.
  bool spend(std::size_t steps) {
    unchecked_steps_ += steps;
    if (unchecked_steps_ >= kStepsBetweenChecks) check_limits();
    return !stopped_;
  }
  /// False, ending the solve, if tables of this size are over the limit.
  bool hold(std::size_t bytes);

  std::optional<Stop> stopped() const { return stopped_; }
  double seconds() const;
  /// What the next report will say.
  Progress& progress() { return progress_; }

 private:
  void check_limits();

  const Limits& limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::size_t unchecked_steps_ = 0;
  std::optional<Stop> stopped_;
  Progress progress_;
};

}  // namespace minpaint::stencils
