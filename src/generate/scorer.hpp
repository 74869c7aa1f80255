#pragma once

#include <compare>
#include <cstdint>
#include <limits>

#include "generate/job.hpp"
#include "rating/position.hpp"

namespace minpaint::design {

/// How far a board is from the level asked for. Lower is better, and earlier members weigh more.
struct Score {
  int missing_colors = 0;
  int par_gap = 0;
  /// While the par is wrong: the greedy player's count if the board is too hard, or minus it if too easy.
  int lean = 0;
  /// How far it is from being `easy`, or a `trap`.
  int unmet = 0;
  /// 2 if the greedy player makes par, and 1 if it would by breaking ties in another way.
  int greedy_success = 0;
  std::int64_t extra_openings = 0;

  friend auto operator<=>(const Score&, const Score&) = default;
};

inline constexpr Score kWorstScore = {.missing_colors = std::numeric_limits<int>::max()};

/// Scores boards by proved facts alone, never by how a solve went.
class Scorer {
 public:
  /// Some pars cannot fool the greedy player. So after `patience` boards at par its success with ties is let
  /// pass, and after twice as many, any. `job` must outlive the scorer.
  Scorer(const Job& job, int patience) : job_(job), patience_(patience) {}

  /// Proves no more than it must: a score above `to_beat` may be any such. With a score of zero, the level
  /// has its figures.
  Score score(Level& level, const Score& to_beat);

 private:
  int greedy_success(const rating::Position& start, const Regions& regions, int greedy, int par);

  const Job& job_;
  int patience_;
  int boards_at_par_ = 0;
};

/// Of a level that has its par. It stops at `most + 1`.
std::int64_t count_openings(const Job& job, const Level& level,
                            std::int64_t most = std::numeric_limits<int>::max());

}  // namespace minpaint::design
