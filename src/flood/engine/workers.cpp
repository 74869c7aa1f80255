#include "flood/engine/workers.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

namespace minpaint::search {

Workers::~Workers() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  wake_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void Workers::for_each(std::size_t count, const Task& task) {
  if (count <= 1 || sharing_ || threads_ <= 1) {
    for (std::size_t i = 0; i < count; ++i) task(i);
    return;
  }
  start_helpers(std::min<std::size_t>(threads_, count) - 1);
  std::unique_lock lock(mutex_);
  sharing_ = true;
  task_ = &task;
  count_ = count;
  next_ = 0;
  lock.unlock();
  wake_.notify_all();
  take_tasks();
  lock.lock();
  idle_.wait(lock, [&] { return helping_ == 0; });
  sharing_ = false;
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Workers::start_helpers(std::size_t wanted) {
  try {
    while (helpers_.size() < wanted) helpers_.emplace_back([this] { help(); });
  } catch (const std::system_error&) {
    threads_ = static_cast<int>(helpers_.size()) + 1;  // Those that started do the work.
  }
}

void Workers::help() {
  std::unique_lock lock(mutex_);
  while (true) {
    wake_.wait(lock, [&] { return closing_ || next_ < count_; });
    if (closing_) return;
    ++helping_;
    lock.unlock();
    take_tasks();
    lock.lock();
    if (--helping_ == 0) idle_.notify_one();
  }
}

void Workers::take_tasks() noexcept {
  try {
    for (std::size_t i = next_++; i < count_; i = next_++) (*task_)(i);
  } catch (...) {
    const std::scoped_lock lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
    next_ = count_;
  }
}

}  // namespace minpaint::search
