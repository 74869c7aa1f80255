#include <atomic>
#include <chrono>
#include <csignal>

#include "cli/run.hpp"

namespace minpaint::cli {
namespace {

using Clock = std::chrono::steady_clock;

// `timeout` signals twice in a row, and means it once.
constexpr auto kOneSignal = std::chrono::milliseconds(100);

std::atomic<bool> interrupted = false;
std::atomic<int> first_signal = 0;
constinit std::atomic<Clock::time_point> first_time = Clock::time_point::max() - kOneSignal;

// A shell stops its loop only for a program that the signal itself ended.
void end_by(int signal) {
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void on_signal(int signal) {
  const Clock::time_point now = Clock::now();
  if (int none = 0; first_signal.compare_exchange_strong(none, signal)) first_time = now;
  interrupted = true;
  if (now > first_time.load() + kOneSignal) end_by(signal);
}

// Whoever started the program with a signal ignored, as a shell does for a background job, meant it.
void catch_unless_ignored(int signal) {
  struct sigaction action{};
  if (sigaction(signal, nullptr, &action) != 0 || action.sa_handler == SIG_IGN) return;
  action = {};
  action.sa_handler = on_signal;
  sigaction(signal, &action, nullptr);
}

}  // namespace

int run_as_process(const std::vector<std::string>& words, const Codecs& codecs) {
  for (const int signal : {SIGINT, SIGTERM}) catch_unless_ignored(signal);
  std::signal(SIGPIPE, SIG_IGN);  // So that the live line is erased first.
  const int status = run(words, {}, codecs, interrupted);
  if (first_signal != 0) end_by(first_signal);
  return status;
}

}  // namespace minpaint::cli
