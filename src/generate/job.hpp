#pragma once

#include <cstdint>
#include <optional>

#include "generate/reachable_area.hpp"
#include "minpaint/generate.hpp"
#include "rating/solve_series.hpp"

namespace minpaint::design {

/// What the search for a designed level is given. At a limit, a search throws as the series does.
struct Job {
  const GenerateOptions& options;
  const Grid& grid;
  const ReachableArea& area;
  rating::SolveSeries& series;
  std::uint64_t& boards_tried;

  bool needs_solves() const {
    return options.par || options.max_openings || options.easy || options.trap || options.from;
  }
};

/// A board, and what is known of it.
struct Level {
  Board board;
  std::optional<Color> target;
  std::optional<Style> style;
  std::optional<int> par;
  int regions = 0;
  int greedy_excess = 0;  ///< How far over par the greedy player goes.
};

}  // namespace minpaint::design
