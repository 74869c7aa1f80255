#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "board/budget.hpp"
#include "flood/engine/workers.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::rating {

/// Many solves under one set of limits.
class SolveSeries {
 public:
  /// `limits` must outlive it.
  explicit SolveSeries(const Limits& limits);

  /// With all the threads, and what is left of the other limits.
  FloodResult solve(const Board& board, const FloodOptions& options) { return solve(board, options, 1); }

  struct Question {
    Board board;
    FloodOptions rule;
  };
  /// Whether `moves` are enough. Throws `Stopped` if a limit comes before the proof either way.
  bool is_within(const Question& question, int moves) { return is_within(question, moves, 1); }
  /// The same for `question(0 .. count)`, side by side.
  std::vector<std::uint8_t> are_within(std::size_t count,
                                       const std::function<Question(std::size_t)>& question, int moves);

  /// Progress has these from now on. Until then it has those of the solve in work.
  void report_bounds(int lower_bound, std::optional<int> count);
  /// Reports progress whether or not that is due. `report_bounds` comes first.
  void report_now();
  Budget& budget() { return budget_; }

 private:
  /// As one of `sharers` solves at a time.
  FloodResult solve(const Board& board, const FloodOptions& options, int sharers);
  bool is_within(const Question& question, int moves, int sharers);

  const Limits& limits_;
  Budget budget_;
  search::Workers workers_;
  std::optional<Progress> bounds_;
};

}  // namespace minpaint::rating
