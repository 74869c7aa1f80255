#include "stencil/budget.hpp"

#include "board/places.hpp"

namespace minpaint::stencils {
namespace {

constexpr double kSecondsBetweenReports = 0.1;

}  // namespace

Budget::Budget(const Limits& limits) : limits_(limits) {
  require_time_limit(limits.seconds);
}

bool Budget::hold(std::size_t bytes) {
  progress_.memory_bytes = bytes;
  if (!stopped_ && limits_.memory_bytes != 0 && bytes > limits_.memory_bytes) stopped_ = Stop::memory;
  return !stopped_;
}

double Budget::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Budget::check_limits() {
  unchecked_steps_ = 0;
  if (stopped_) return;
  const double now = seconds();
  if (limits_.on_progress && now >= progress_.seconds + kSecondsBetweenReports) {
    progress_.seconds = now;
    limits_.on_progress(progress_);
  }
  if (limits_.interrupt != nullptr && limits_.interrupt->load(std::memory_order_relaxed)) {
    stopped_ = Stop::interrupt;
  } else if (limits_.seconds > 0 && now >= limits_.seconds) {
    stopped_ = Stop::time;
  }
}

}  // namespace minpaint::stencils
