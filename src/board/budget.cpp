#include "board/budget.hpp"

#include <algorithm>
#include <new>

#include "board/pages.hpp"

namespace minpaint {
namespace {

constexpr double kSecondsBetweenReports = 0.1;
// Giving memory back takes time too, and comes out of the same limit.
constexpr double kSecondsToFreeAByte = 5e-11;

}  // namespace

Budget::Budget(const Limits& limits, double seconds_spent)
    : limits_(limits), seconds_before_(seconds_spent) {}

std::optional<Stop> Budget::reason_to_stop(double now) const {
  if (limits_.interrupt != nullptr && limits_.interrupt->load(std::memory_order_relaxed))
    return Stop::interrupt;
  const auto bytes = static_cast<double>(bytes_.load(std::memory_order_relaxed));
  if (limits_.seconds > 0 && now + reserve_seconds_ + kSecondsToFreeAByte * bytes >= limits_.seconds)
    return Stop::time;
  return std::nullopt;
}

void Budget::check() {
  const double now = seconds();
  if (const std::optional<Stop> reason = reason_to_stop(now)) throw Stopped{*reason};
  report_if_due(now);
}

void Budget::report_if_due(double now) {
  if (!report_ || std::this_thread::get_id() != owner_ || now < next_report_seconds_) return;
  report_({.states = states(), .memory_bytes = bytes_.load(std::memory_order_relaxed), .seconds = now});
  next_report_seconds_ = seconds() + kSecondsBetweenReports;
}

void Budget::note_limits() {
  unchecked_steps_ = 0;
  if (stopped_) return;
  report_if_due();
  stopped_ = reason_to_stop(seconds());
}

void Budget::hold(std::size_t bytes) {
  bytes_ = bytes;
  if (!stopped_ && limits_.memory_bytes != 0 && bytes > limits_.memory_bytes) stopped_ = Stop::memory;
}

Limits Budget::limits_left() const {
  Limits left = limits_;
  // Zero would mean no limit.
  if (left.seconds > 0) left.seconds = std::max(left.seconds - seconds(), 1e-6);
  if (left.memory_bytes > 0) left.memory_bytes -= std::min(bytes_.load(), left.memory_bytes - 1);
  return left;
}

Watch Budget::watch() const {
  return Watch([this] {
    if (const std::optional<Stop> reason = reason_to_stop(seconds())) throw Stopped{*reason};
  });
}

void Budget::charge(std::size_t bytes) {
  const std::size_t total = bytes_.fetch_add(bytes, std::memory_order_relaxed) + bytes;
  if (limits_.memory_bytes != 0 && total > limits_.memory_bytes) {
    refund(bytes);
    throw std::bad_alloc();
  }
  std::size_t peak = peak_bytes();
  while (peak < total && !peak_bytes_.compare_exchange_weak(peak, total, std::memory_order_relaxed)) {
  }
}

void* Budget::allocate(std::size_t bytes) {
  charge(bytes);
  if (void* memory = take_pages(bytes)) return memory;
  refund(bytes);
  throw std::bad_alloc();
}

void Budget::deallocate(void* memory, std::size_t bytes) noexcept {
  return_pages(memory, bytes);
  refund(bytes);
}

}  // namespace minpaint
