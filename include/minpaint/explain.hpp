#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "minpaint/board.hpp"
#include "minpaint/flood.hpp"
#include "minpaint/limits.hpp"

namespace minpaint {

/// A reason for a lower bound that a person can follow. A step leads from a region to one that touches it.
struct Why {
  enum class Kind : std::uint8_t {
    /// A move removes at most one of the `colors`. With a target, which is not among them, all must go; else
    /// all but one.
    colors,
    /// Two `regions` lie `distance` steps apart. `extra` adds a step for each that is not in the target's
    /// color; or, without a target, one if their colors differ. It takes half of the sum, rounded up.
    distance,
    /// Each region lies `distance` steps or more from one of the `regions`, and it takes that many. One that
    /// is not in the target's color counts a step more.
    spread,
    /// The `regions` differ in color, and lie `distance` steps or more from the origin. It takes `distance -
    /// 1`
    /// moves to touch one, and a move for each; and an `extra` one if none is in the target's color.
    origin,
    /// No move touches two islands, of which `regions` has one each. It takes the least of the `sums`.
    islands,
  };

  /// The fewest moves that turn each island to one color.
  struct Sum {
    Color color;
    std::vector<int> moves;
  };

  /// Empty if no reason is short enough to follow. Else the reason by itself implies the `lower_bound`.
  std::optional<Kind> kind;
  std::vector<Color> colors;
  std::vector<Place> regions;  ///< A cell of each.
  int distance = 0;
  int extra = 0;
  std::vector<Sum> sums;  ///< For the target, or else each of the board's colors. The least is first.

  /// Where the answer clicks several regions: the fewest moves that always click one,
  std::optional<int> one_region;
  bool one_region_fails = false;  ///< or that no such moves finish.
};

/// Explains what `flood` gave for this board and these options, if that was proved. What a limit leaves no
/// time for is left out, and so is everything on a board of over 100,000 cells.
Why explain(const Board& board, const FloodOptions& options, const FloodResult& result,
            const Limits& limits = {});

}  // namespace minpaint
