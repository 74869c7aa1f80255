#include "watch.hpp"

#include <nanobind/stl/optional.h>

#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <thread>

namespace minpaint::python {
namespace {

using Clock = std::chrono::steady_clock;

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

void run_watched(Limits limits, nanobind::handle watcher, const std::function<void(const Limits&)>& solve) {
  std::atomic<bool> interrupt = false;
  std::mutex mutex;
  Progress latest;
  limits.interrupt = &interrupt;
  if (!watcher.is_none()) {
    limits.on_progress = [&](const Progress& progress) {
      const std::scoped_lock lock(mutex);
      latest = progress;
    };
  }
  const auto watcher_stops = [&, start = Clock::now()] {
    std::unique_lock lock(mutex);
    const Progress now = latest;
    lock.unlock();
    const std::chrono::duration<double> spent = Clock::now() - start;
    return nanobind::cast<bool>(
        watcher(now.count, now.lower_bound, now.states, now.memory_bytes, spent.count()));
  };

  std::future<void> solving = std::async(std::launch::async, [&] { solve(limits); });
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
