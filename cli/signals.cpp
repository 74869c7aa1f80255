#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

#include "cli/exit_status.hpp"
#include "cli/run.hpp"

namespace minpaint::cli {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<std::time_t> first_interrupt = 0;

// A later Ctrl-C ends the program at once. One right after the first does not: `timeout` signals twice.
void on_interrupt(int /*signal*/) {
  const std::time_t now = std::time(nullptr);
  if (!interrupted.exchange(true)) {
    first_interrupt = now;
  } else if (first_interrupt != 0 && now > first_interrupt + 1) {
    _exit(kExitInterrupted);
  }
}

}  // namespace

int run_as_process(const std::vector<std::string>& words, const Codecs& codecs) {
  struct sigaction action{};
  action.sa_handler = on_interrupt;
  sigaction(SIGINT, &action, nullptr);
  std::signal(SIGPIPE, SIG_IGN);  // So that the live line is erased first.
  return run(words, {}, codecs, interrupted);
}

}  // namespace minpaint::cli
