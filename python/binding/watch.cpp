#include "watch.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <thread>

#include "bindings.hpp"

namespace minpaint::python {
namespace {

constexpr auto kPause = std::chrono::milliseconds(100);

bool ends_soon(const std::future<void>& solving) {
  const WithoutGil unlocked;
  return solving.wait_for(kPause) == std::future_status::ready;
}

}  // namespace

WithoutGil::~WithoutGil() {
  try {
    PyEval_RestoreThread(state_);
  } catch (...) {
    // Python is exiting, and ends a daemon thread by unwinding it, which would abort the process here.
    while (true) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

void run_watched(commands::Context& context, nanobind::handle watcher, const std::function<void()>& solve) {
  std::atomic<bool> interrupt = false;
  std::mutex mutex;
  std::vector<std::string> reports;
  context.limits.interrupt = &interrupt;
  if (!watcher.is_none()) {
    context.watch = [&](const std::string& report) {
      const std::scoped_lock lock(mutex);
      reports.push_back(report);
    };
  }
  const auto watcher_stops = [&] {
    std::unique_lock lock(mutex);
    const std::vector<std::string> fresh = std::exchange(reports, {});
    lock.unlock();
    return nanobind::cast<bool>(watcher(fresh, context.seconds_spent()));
  };

  std::future<void> solving = std::async(std::launch::async, solve);
  try {
    while (!ends_soon(solving)) {
      if (PyErr_CheckSignals() != 0) throw nanobind::python_error();
      if (!watcher.is_none() && !interrupt) interrupt = watcher_stops();
    }
  } catch (const std::exception&) {
    interrupt = true;
    const WithoutGil unlocked;
    solving.wait();
    throw;
  }
  solving.get();
}

}  // namespace minpaint::python
