#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "commands/reply.hpp"

namespace minpaint::cli {

/// What a job may use, and where it stands.
struct Share {
  std::size_t index = 0;
  int threads = 1;
  bool is_alone = false;  ///< There is no other job.
};

/// All that is to be printed or kept about one board.
struct Answer {
  std::string output;
  std::vector<std::string> notes;
  std::string error;
  int exit_status = 0;
  std::size_t index = 0;
  bool is_alone = false;
  std::string heading;                     ///< Goes before the first output that has one.
  std::string to_save;                     ///< For the file of results.
  std::shared_ptr<commands::Reply> reply;  ///< If more than its words is needed.
};

struct Job {
  std::function<Answer(const Share&)> run;
  std::size_t bytes = 0;  ///< What it holds while it waits.
};

struct Jobs {
  /// Called on the caller's thread, until it gives nothing.
  std::function<std::optional<Job>()> next;
  /// Called for one answer at a time, in the order of the jobs, on any thread.
  std::function<void(Answer&)> deliver;
  int threads = 1;
  /// For jobs that wait to start, and as much again for answers that wait behind a slow one.
  std::size_t buffer_bytes = std::size_t{32} << 20;
  /// Whether `next` may wait for a writer, who may in turn be waiting for an answer.
  bool may_stall = false;
};

/// Runs the jobs side by side on one thread each. When there are fewer jobs than threads, they share out all.
/// No job starts once `stop` is set. An exception from a callback sets it, and is thrown from here.
void run_jobs(const Jobs& jobs, std::atomic<bool>& stop);

}  // namespace minpaint::cli
