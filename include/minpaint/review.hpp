#pragma once

#include <optional>
#include <vector>

#include "minpaint/board.hpp"
#include "minpaint/flood.hpp"
#include "minpaint/limits.hpp"

namespace minpaint {

/// One of a player's moves. A figure is empty if a limit came before it was proved.
struct ReviewStep {
  Move move;
  std::optional<int> left;  ///< The fewest moves that finish after it.
  std::optional<int> lost;  ///< How much longer it made the shortest game: 0 if it was a best move.
  /// A move that loses nothing, if this one does and the board was not solved already.
  std::optional<Move> better;
  /// Nothing finishes after it: under `BestOrigin`, the game was begun on the wrong island.
  bool is_dead_end = false;
};

struct Review {
  /// `optimal` once every move is judged. At a limit, `feasible` if the last ones are, and else `unknown`.
  Status status = Status::unknown;
  std::optional<int> par;
  std::vector<ReviewStep> steps;
  bool solved = false;  ///< By the player's moves.
  std::optional<Stop> stopped;
  double seconds = 0;
};

/// Which of `moves` lost time. `max_moves` and `certificate` are not applied.
/// Throws `InputError` as `replay` and `flood` do.
Review review(const Board& board, const std::vector<Move>& moves, const FloodOptions& options = {},
              const Limits& limits = {});

}  // namespace minpaint
