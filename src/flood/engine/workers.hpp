#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace minpaint::search {

/// The threads of one solve. They start when there is first work to share, so a small board pays nothing.
class Workers {
 public:
  using Task = std::function<void(std::size_t)>;

  explicit Workers(int threads) : threads_(threads) {}
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  int threads() const { return threads_; }
  /// Runs `task(0 .. count)`, on the calling thread too, and rethrows the first exception.
  /// Called from within a task, it runs them all on that thread.
  void for_each(std::size_t count, const Task& task);

 private:
  void start_helpers(std::size_t wanted);
  void help();
  void take_tasks() noexcept;

  int threads_;
  std::vector<std::thread> helpers_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::condition_variable idle_;
  const Task* task_ = nullptr;
  std::size_t count_ = 0;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> sharing_ = false;
  int helping_ = 0;
  bool closing_ = false;
  std::exception_ptr failure_;
};

}  // namespace minpaint::search
