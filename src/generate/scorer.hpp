#pragma once

#include <compare>
#include <cstdint>
#include <limits>
#include <optional>

#include "generate/grid.hpp"
#include "rating/position.hpp"
#include "rating/solve_series.hpp"

namespace minpaint::design {

/// How far a board is from the level asked for. Lower is better, and earlier members weigh more.
struct Score {
  int missing_colors = 0;
  int par_gap = 0;
  /// While the par is wrong: the regions of a board that is too hard, or minus those of one that is too easy.
  int regions = 0;
  /// 2 if the greedy player makes par, and 1 if it would by breaking ties in another way.
  int greedy_success = 0;
  std::int64_t extra_openings = 0;

  friend auto operator<=>(const Score&, const Score&) = default;
};

inline constexpr Score kWorstScore = {.missing_colors = std::numeric_limits<int>::max()};

/// Scores boards by proved facts alone, never by how a solve went. At a limit it throws as the series does.
class Scorer {
 public:
  /// All three must outlive it.
  Scorer(const GenerateOptions& options, const Grid& grid, rating::SolveSeries& series);

  bool needs_solves() const { return options_.par || options_.max_openings; }
  /// Proves no more than it must: a score above `to_beat` may be any such.
  Score score(const Board& board, const Score& to_beat);
  /// Of the last board that had a score of zero.
  void add_figures(GenerateResult& result) const;

 private:
  int greedy_success(const rating::Position& start, const Regions& regions, int greedy, int par);
  std::int64_t count_openings(const rating::Position& start, const Regions& regions, int par,
                              std::int64_t most);

  const GenerateOptions& options_;
  const Grid& grid_;
  rating::SolveSeries& series_;
  int boards_at_par_ = 0;
  std::optional<int> par_;
  std::optional<std::int64_t> openings_;
};

}  // namespace minpaint::design
