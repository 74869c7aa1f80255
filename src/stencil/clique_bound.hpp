#pragma once

#include <cstdint>
#include <vector>

#include "board/budget.hpp"
#include "stencil/candidates.hpp"

namespace minpaint::stencils {

/// Cells, in fixed point, so that the bound is exact arithmetic.
using Worth = std::int64_t;
inline constexpr Worth kOneCell = 1024;

/// A bound on the cells that the open candidates can keep.
///
/// Zones that all touch each other, a clique, use each color at most once. Put any price of 0 or more on
/// each color of each clique, and call a candidate's cells less its prices its profit. A coloring pays each
/// price at most once, so it keeps at most the sum of the prices plus each zone's best profit.
/// That holds for all prices: tuning them makes the bound tight, and can never make it wrong.
class CliqueBound {
 public:
  /// If the budget ends early, the bound is weaker but still holds.
  CliqueBound(const Problem& problem, const Candidates& candidates, Budget& budget);

  int largest_clique() const { return largest_clique_; }

  /// Tunes each price once, and returns the bound.
  Worth tighten();

  Worth profit(int id) const { return profit_[id]; }
  /// The zone's open candidate of the greatest profit, other than `except`; -1 if it has none.
  int best_candidate(int zone, int except = -1) const;

 private:
  // The candidates of one color in one clique: at most one is chosen.
  struct Rivals {
    int first;  // In `members_`.
    int end;
    Worth price = 0;
  };

  void add_clique(const std::vector<int>& zones);
  void tune(Rivals& rivals);

  const Problem& problem_;
  const Candidates& candidates_;
  Budget& budget_;
  std::vector<Worth> profit_;
  std::vector<Rivals> rivals_;
  std::vector<int> members_;
  int largest_clique_ = 0;
  Worth highest_price_ = 0;
};

}  // namespace minpaint::stencils
