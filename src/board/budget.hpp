#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <thread>
#include <utility>

#include "board/stopwatch.hpp"
#include "board/watch.hpp"
#include "minpaint/limits.hpp"

namespace minpaint {

/// Thrown out of a search when time is up or the caller interrupts. Lack of memory is `std::bad_alloc`.
struct Stopped {
  Stop reason;
};

/// What has been spent of some limits: by a solve, whose threads share it, or on reading or drawing a board.
class Budget {
 public:
  static constexpr std::size_t kStepsBetweenChecks = 1 << 14;

  /// `limits` must outlive the budget.
  explicit Budget(const Limits& limits, double seconds_spent = 0);

  /// Throws `Stopped` if the solve must end. On the solve's own thread, also reports progress.
  void check();
  void report_if_due() { report_if_due(seconds()); }
  /// For a solve on one thread that winds down by itself. Accounts for about `steps` simple steps of work,
  /// and is false once the solve must end.
  bool spend(std::size_t steps) {
    unchecked_steps_ += steps;
    if (unchecked_steps_ >= kStepsBetweenChecks) note_limits();
    return !stopped_;
  }
  /// Ends such a solve if tables of this size are over the limit.
  void hold(std::size_t bytes);
  std::optional<Stop> stopped() const { return stopped_; }
  /// For a solve within this one.
  Limits limits_left() const;
  /// For a pass over the whole board. It reports nothing.
  Watch watch() const;
  /// Ends the searches this much before the time limit, which leaves time to print the answer.
  void keep_in_reserve(double seconds) { reserve_seconds_ = seconds; }
  /// Takes what has been spent, from `check`, at once and then about ten times a second.
  void report_to(std::function<void(Progress)> report) { report_ = std::move(report); }
  void count_states(std::uint64_t states) { states_.fetch_add(states, std::memory_order_relaxed); }
  /// Work on a bound that took about as long as this many states.
  void count_extra_work(std::uint64_t states) { extra_work_.fetch_add(states, std::memory_order_relaxed); }

  /// Throws `std::bad_alloc` rather than pass the memory limit.
  void charge(std::size_t bytes);
  void refund(std::size_t bytes) noexcept { bytes_.fetch_sub(bytes, std::memory_order_relaxed); }
  /// Charges for the memory too.
  void* allocate(std::size_t bytes);
  void deallocate(void* memory, std::size_t bytes) noexcept;

  double seconds() const { return seconds_before_ + since_start_.seconds(); }
  std::uint64_t states() const { return states_.load(std::memory_order_relaxed); }
  /// Stands in for the time spent, and unlike the clock repeats exactly.
  std::uint64_t work() const { return states() + extra_work_.load(std::memory_order_relaxed); }
  std::size_t peak_bytes() const { return peak_bytes_.load(std::memory_order_relaxed); }

 private:
  std::optional<Stop> reason_to_stop(double now) const;
  void report_if_due(double now);
  void note_limits();

  const Limits& limits_;
  Stopwatch since_start_;
  double seconds_before_;
  std::size_t unchecked_steps_ = 0;
  std::optional<Stop> stopped_;
  std::thread::id owner_ = std::this_thread::get_id();
  double reserve_seconds_ = 0;
  std::function<void(Progress)> report_;
  double next_report_seconds_ = 0;
  std::atomic<std::uint64_t> states_ = 0;
  std::atomic<std::uint64_t> extra_work_ = 0;
  std::atomic<std::size_t> bytes_ = 0;
  std::atomic<std::size_t> peak_bytes_ = 0;
};

/// Counts memory that comes from elsewhere against the limit, for as long as it lives.
class Charge {
 public:
  Charge(Budget& budget, std::size_t bytes) : budget_(budget), bytes_(bytes) { budget.charge(bytes); }
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;
  ~Charge() { budget_.refund(bytes_); }

 private:
  Budget& budget_;
  std::size_t bytes_;
};

}  // namespace minpaint
