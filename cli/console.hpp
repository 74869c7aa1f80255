#pragma once

#include <atomic>
#include <cstddef>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "board/stopwatch.hpp"
#include "cli/jobs.hpp"
#include "minpaint/limits.hpp"

namespace minpaint::cli {

/// File descriptors.
struct Streams {
  int in = 0;
  int out = 1;
  int err = 2;
};

/// Everything that the program prints: results, notes, errors and, on a terminal, one live line that stays
/// below them. Any thread may call it.
class Console {
 public:
  explicit Console(const Streams& streams);
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  void print(const Answer& answer);
  /// 2 if any answer was an error, and otherwise the highest.
  int exit_status() const { return exit_status_; }

  bool is_live() const { return live_width_.has_value(); }
  /// How many boards the batch seems to have.
  void expect(std::size_t total) { expected_ = total; }
  void show_solve(const Progress& progress);
  void show_batch(std::size_t newly_done);

 private:
  void note(const std::string& text);
  void tell(std::string_view text) const;
  bool is_due();
  void draw(const std::string& line);
  void erase();

  Streams streams_;
  std::optional<int> live_width_;
  bool shares_terminal_;
  Stopwatch since_start_;
  std::atomic<std::size_t> expected_ = 0;

  std::mutex mutex_;  // For the streams and all that follows.
  std::set<std::string> notes_;
  std::size_t done_ = 0;
  double next_draw_ = 1;  // Shorter work needs no live line.
  std::string shown_;
  int exit_status_ = 0;
};

}  // namespace minpaint::cli
