#pragma once

#include <atomic>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "render/picture/contact_sheet.hpp"

namespace minpaint::cli {

/// What a job may use, and where it stands.
struct Allotment {
  std::size_t index = 0;
  int threads = 1;
  bool alone = false;  ///< No other job is known.
};

/// All that is to be printed or kept about one board.
struct Answer {
  std::string output;
  std::vector<std::string> notes;
  std::string error;
  int exit_status = 0;
  std::optional<std::string> certificate;  ///< With its line end. Empty for a result that has none.
  std::string heading;                     ///< Goes before the first output that has one.
  std::optional<render::Tile> tile;        ///< For the contact sheet.
  std::string likeness;                    ///< For the pack.
  std::optional<std::string> to_save;      ///< For the file of results. Empty if the solve was interrupted.
};

struct Job {
  std::function<Answer(const Allotment&)> run;
  std::size_t bytes = 0;  ///< What it holds while it waits.
};

struct Batch {
  /// Called on the caller's thread, until it gives nothing.
  std::function<std::optional<Job>()> next;
  /// Called for one answer at a time, in the order of the jobs, on any thread.
  std::function<void(const Answer&)> deliver;
  int threads = 1;
  /// For jobs that wait to start, and as much again for answers that wait behind a slow one.
  std::size_t buffer_bytes = std::size_t{32} << 20;
  /// Whether `next` may wait for a writer, who may in turn be waiting for an answer.
  bool may_stall = false;
};

/// Runs the jobs side by side on one thread each. When there are fewer jobs than threads, they share out all.
/// No job starts once `stop` is set. An exception from a callback sets it, and is thrown from here.
void run_batch(const Batch& batch, std::atomic<bool>& stop);

}  // namespace minpaint::cli
