#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "flood/engine/context.hpp"
#include "flood/problem.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::rating {

/// Many solves under one set of limits.
class SolveSeries {
 public:
  /// `limits` must outlive it.
  explicit SolveSeries(const Limits& limits);

  /// With all the threads, and what is left of the other limits.
  FloodResult solve(const Board& board, const FloodOptions& options) {
    return solve(board, options, 1, search::Asked::within);
  }

  struct Question {
    Board board;
    FloodOptions rule;
  };
  /// Whether `moves` are enough. Throws `Stopped` if a limit comes before the proof either way.
  bool is_within(const Question& question, int moves) {
    return is_within(question, moves, 1, search::Asked::within);
  }
  /// The same for `question(0 .. count)`, side by side, where no fewer moves are enough.
  std::vector<std::uint8_t> are_within(std::size_t count,
                                       const std::function<Question(std::size_t)>& question, int moves);
  /// The fewest moves, or nothing if none finish. Throws as `is_within` does.
  std::optional<int> fewest(const Question& question);
  /// How the fewest moves compare with `moves`. It is one solve, where `is_within` would take two.
  std::strong_ordering compare(const Question& question, int moves);

  /// Progress has these from now on. Until then it has those of the solve in work.
  void report_bounds(int lower_bound, std::optional<int> count);
  /// Reports progress whether or not that is due. `report_bounds` comes first.
  void report_now();
  Budget& budget() { return context_.budget; }
  search::Context& context() { return context_; }

 private:
  /// As one of `sharers` solves at a time.
  FloodResult solve(const Board& board, const FloodOptions& options, int sharers, search::Asked asked);
  bool is_within(const Question& question, int moves, int sharers, search::Asked asked);

  const Limits& limits_;
  search::Context context_;
  std::optional<Progress> bounds_;
};

}  // namespace minpaint::rating
