#include "cli/jobs.hpp"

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
// How long a job waits for company before it takes the idle threads, and is told as the first of a batch.
constexpr auto kWaitForCompany = std::chrono::milliseconds(50);

std::size_t bytes_of(const Answer& answer) {
  std::size_t bytes =
      kAnswerOverhead + answer.output.capacity() + answer.error.size() + answer.to_save.size();
  if (answer.reply && answer.reply->result)
    bytes +=
        answer.reply->result->certificate.size() + 2 * answer.reply->result->record().board.cells().size();
  for (const std::string& note : answer.notes) bytes += note.size();
  return bytes;
}

// The caller's thread fills a queue of jobs. Workers empty it, and whichever finds the next answer in order
// ready delivers it. A job of microseconds costs two short locks: nobody sleeps while there is work.
class Pipeline {
 public:
  Pipeline(const Jobs& jobs, std::atomic<bool>& stop)
      : jobs_(jobs), stop_(stop), idle_threads_(jobs.threads) {}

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
      std::optional<Job> job = jobs_.next();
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
    if (std::ssize(workers_) == jobs_.threads) return;
    try {
      workers_.emplace_back([this] { guarded([&] { work(); }); });
    } catch (const std::system_error&) {
      if (workers_.empty()) throw;  // Otherwise fewer will do.
    }
  }

  // Filling up to the limit, and resuming at half of it, wakes the producer once for hundreds of jobs.
  bool queue_is_over(std::size_t divisor) const {
    return has_company() &&
           (waiting_.size() >= kMostWaiting / divisor || waiting_bytes_ >= jobs_.buffer_bytes / divisor);
  }

  // Whether it is known that the first waiting job gets one thread, and is not the only job.
  bool has_company() const { return submitted_ > 1 && std::ssize(waiting_) >= std::max(idle_threads_, 1); }

  bool can_start() const {
    return !waiting_.empty() && idle_threads_ > 0 && answer_bytes_ < jobs_.buffer_bytes;
  }

  // False when there is no more to do.
  bool await_job(Lock& lock) {
    const auto is_settled = [&] { return stop_ || closed_ || has_company(); };
    while (true) {
      work_ready_.wait(lock, [&] { return stop_ || can_start() || (closed_ && waiting_.empty()); });
      if (jobs_.may_stall) {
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
      const Share share = {delivered_ + answers_.size(), threads, submitted_ == 1 && closed_};
      Job job = std::move(waiting_.front());
      waiting_.pop_front();
      waiting_bytes_ -= job.bytes;
      idle_threads_ -= threads;
      answers_.emplace_back();
      if (!queue_is_over(2)) room_ready_.notify_one();
      if (!waiting_.empty() || closed_) work_ready_.notify_all();
      lock.unlock();
      Answer answer = std::exchange(job.run, nullptr)(share);
      lock.lock();
      idle_threads_ += threads;
      if (!queue_is_over(2)) room_ready_.notify_one();  // More idle threads want more company.
      answer_bytes_ += bytes_of(answer);
      answers_[share.index - delivered_] = std::move(answer);
      deliver_ready(lock);
    }
  }

  void deliver_ready(Lock& lock) {
    if (std::exchange(delivering_, true)) return;
    while (!answers_.empty()) {
      std::optional<Answer> answer = std::exchange(answers_.front(), std::nullopt);
      if (!answer) break;
      answers_.pop_front();
      ++delivered_;
      const std::size_t bytes = bytes_of(*answer);
      lock.unlock();
      jobs_.deliver(*answer);
      lock.lock();
      answer_bytes_ -= bytes;
      if (can_start()) work_ready_.notify_one();
    }
    delivering_ = false;
  }

  const Jobs& jobs_;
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

void run_jobs(const Jobs& jobs, std::atomic<bool>& stop) {
  Pipeline(jobs, stop).run();
}

}  // namespace minpaint::cli
