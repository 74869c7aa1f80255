#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "flood/certificate/evidence.hpp"
#include "flood/island_solver.hpp"
#include "flood/islands.hpp"

namespace minpaint::search {

/// Brings islands to one color on a shared count. Colors here are the board's.
class Dispatcher {
 public:
  struct Standing {
    int count = 0;
    int lower_bound = 0;
    Proof proof = Proof::colors;
    int final_color = kNone;    ///< Of the best answer.
    int hopeful_color = kNone;  ///< The one that `lower_bound` is for.
  };

  /// The target of `goal` is a color of the board, below `colors`. With one origin there is one island.
  Dispatcher(Context& context, std::span<const Island> islands, int colors, const Goal& goal);

  /// Works until there is a proof of the optimum or that it is above `max_moves`. Returns what stopped it
  /// otherwise, which may be an answer that settles what is `asked`.
  std::optional<Stop> run(std::optional<int> max_moves, Asked asked);

  Standing standing() const;
  /// The best answer, with cells for regions.
  RegionMoves clicks() const;
  /// The bounds behind the standing, but for those that a count of colors gives. The islands are numbered
  /// from `first_island`.
  std::vector<Claim> claims(std::size_t first_island);

 private:
  struct Range {
    int lower;
    int upper;
  };

  Range range_for(std::size_t island, int own_color) const;
  std::vector<IslandSolver*> open_solvers(int hopeful_color);
  bool lacked_memory() const;

  Context& context_;
  std::span<const Island> islands_;
  int colors_;
  int target_;
  std::vector<IslandSolver> solvers_;  // To the target where an island has it, and else to any color.
  // Without a target: whether an island can end in a given color as soon. By island and own color.
  std::map<std::pair<std::size_t, int>, IslandSolver> to_color_;
};

}  // namespace minpaint::search
