#include <atomic>
#include <chrono>

#include "cli/run.hpp"
#include "system/platform.hpp"

namespace minpaint::cli {
namespace {

using Clock = std::chrono::steady_clock;

// `timeout` signals twice in a row, and means it once.
constexpr auto kOneSignal = std::chrono::milliseconds(100);

std::atomic<bool> interrupted = false;
std::atomic<int> first_signal = 0;
constinit std::atomic<Clock::time_point> first_time = Clock::time_point::max() - kOneSignal;

void on_signal(int signal) {
  const Clock::time_point now = Clock::now();
  if (int none = 0; first_signal.compare_exchange_strong(none, signal)) first_time = now;
  interrupted = true;
  if (now > first_time.load() + kOneSignal) platform::end_by(signal);
}

}  // namespace

int run_as_process(const std::vector<std::string>& words, const Codecs& codecs) {
  platform::catch_signals(on_signal);
  const int status = run(words, {}, codecs, interrupted);
  if (first_signal != 0) platform::end_by(first_signal);
  return status;
}

}  // namespace minpaint::cli
