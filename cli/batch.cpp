#include "cli/batch.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace minpaint::cli {
namespace {

constexpr std::size_t kMostWaiting = 1024;
constexpr std::size_t kAnswerOverhead = 256;
// How long a job waits for company before it takes the idle threads.
constexpr auto kWaitForCompany = std::chrono::milliseconds(20);

std::size_t bytes_of(const Answer& answer) {
  std::size_t bytes = kAnswerOverhead + answer.output.capacity() + answer.error.size();
  if (answer.certificate) bytes += answer.certificate->size();
  if (answer.to_save) bytes += answer.to_save->size();
  if (answer.tile) bytes += answer.tile->board.cells().size();
  bytes += answer.heading.size() + answer.likeness.size();
  for (const std::string& note : answer.notes) bytes += note.size();
  return bytes;
}

// The caller's thread fills a queue of jobs. Workers empty it, and whichever finds the next answer in order
// ready delivers it. A job of microseconds costs two short locks: nobody sleeps while there is work.
class Pipeline {
 public:
  Pipeline(const Batch& batch, std::atomic<bool>& stop)
      : batch_(batch), stop_(stop), idle_threads_(batch.threads) {}

  void run() {
    guarded([&] { produce(); });
    {
      const std::scoped_lock lock(mutex_);
      closed_ = true;
    }
    work_ready_.notify_all();
    for (std::thread& worker : workers_) worker.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  using Lock = std::unique_lock<std::mutex>;

  template <class Work>
  void guarded(const Work& work) {
    try {
      work();
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      stop_ = true;
    }
    if (!stop_) return;
    // A signal handler cannot notify, so whoever sees its flag first wakes the rest.
    const std::scoped_lock lock(mutex_);
    work_ready_.notify_all();
    room_ready_.notify_all();
  }

  void produce() {
    while (!stop_) {
      std::optional<Job> job = batch_.next();
      if (!job) return;
      Lock lock(mutex_);
      waiting_bytes_ += job->bytes;
      waiting_.push_back(std::move(*job));
      ++submitted_;
      add_worker();
      work_ready_.notify_one();
      if (queue_is_over(1)) room_ready_.wait(lock, [&] { return stop_ || !queue_is_over(2); });
    }
  }

  void add_worker() {
    if (std::ssize(workers_) == batch_.threads) return;
    try {
      workers_.emplace_back([this] { guarded([&] { work(); }); });
    } catch (const std::system_error&) {
      if (workers_.empty()) throw;  // Otherwise fewer will do.
    }
  }

  // Filling up to the limit, and resuming at half of it, wakes the producer once for hundreds of jobs.
  bool queue_is_over(std::size_t divisor) const {
    return has_company() &&
           (waiting_.size() >= kMostWaiting / divisor || waiting_bytes_ >= batch_.buffer_bytes / divisor);
  }

  // Whether it is known that the first waiting job gets one thread, and is not the only job.
  bool has_company() const { return submitted_ > 1 && std::ssize(waiting_) >= std::max(idle_threads_, 1); }

  bool can_start() const {
    return !waiting_.empty() && idle_threads_ > 0 && answer_bytes_ < batch_.buffer_bytes;
  }

  // False when there is no more to do.
  bool await_job(Lock& lock) {
    const auto is_settled = [&] { return stop_ || closed_ || has_company(); };
    while (true) {
      work_ready_.wait(lock, [&] { return stop_ || can_start() || (closed_ && waiting_.empty()); });
      if (batch_.may_stall) {
        work_ready_.wait_for(lock, kWaitForCompany, is_settled);
      } else {
        work_ready_.wait(lock, is_settled);
      }
      if (stop_ || (closed_ && waiting_.empty())) return false;
      if (can_start()) return true;
    }
  }

  void work() {
    Lock lock(mutex_);
    while (await_job(lock)) {
      const int threads = std::max(1, idle_threads_ / static_cast<int>(waiting_.size()));
      const Allotment allotment = {delivered_ + answers_.size(), threads, submitted_ == 1};
      Job job = std::move(waiting_.front());
      waiting_.pop_front();
      waiting_bytes_ -= job.bytes;
      idle_threads_ -= threads;
      answers_.emplace_back();
      if (!queue_is_over(2)) room_ready_.notify_one();
      if (!waiting_.empty() || closed_) work_ready_.notify_all();
      lock.unlock();
      Answer answer = std::exchange(job.run, nullptr)(allotment);
      lock.lock();
      idle_threads_ += threads;
      if (!queue_is_over(2)) room_ready_.notify_one();  // More idle threads want more company.
      answer_bytes_ += bytes_of(answer);
      answers_[allotment.index - delivered_] = std::move(answer);
      deliver_ready(lock);
    }
  }

  void deliver_ready(Lock& lock) {
    if (std::exchange(delivering_, true)) return;
    while (!answers_.empty()) {
      const std::optional<Answer> answer = std::exchange(answers_.front(), std::nullopt);
      if (!answer) break;
      answers_.pop_front();
      ++delivered_;
      lock.unlock();
      batch_.deliver(*answer);
      lock.lock();
      answer_bytes_ -= bytes_of(*answer);
      if (can_start()) work_ready_.notify_one();
    }
    delivering_ = false;
  }

  const Batch& batch_;
  std::atomic<bool>& stop_;
  std::vector<std::thread> workers_;

  std::mutex mutex_;  // For all that follows.
  std::condition_variable work_ready_;
  std::condition_variable room_ready_;
  std::deque<Job> waiting_;
  std::deque<std::optional<Answer>> answers_;  // One for each job started and not delivered.
  std::size_t waiting_bytes_ = 0;
  std::size_t answer_bytes_ = 0;
  std::size_t submitted_ = 0;
  std::size_t delivered_ = 0;
  int idle_threads_;
  bool closed_ = false;
  bool delivering_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void run_batch(const Batch& batch, std::atomic<bool>& stop) {
  Pipeline(batch, stop).run();
}

}  // namespace minpaint::cli
