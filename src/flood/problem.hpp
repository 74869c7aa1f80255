#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <new>
#include <optional>
#include <utility>
#include <vector>

#include "board/region_graph.hpp"

namespace minpaint::search {

inline constexpr int kNone = -1;

/// Throws `std::bad_alloc` if there are more states than an `int` has numbers for.
inline void require_numbers(std::size_t states) {
  if (std::cmp_greater(states, std::numeric_limits<int>::max())) throw std::bad_alloc();
}

/// A move on a region graph.
struct RegionMove {
  int region;
  int color;
};
using RegionMoves = std::vector<RegionMove>;

/// What to do with a connected region graph in which every color has a region.
struct Goal {
  int target = kNone;  ///< A color of the graph.
  bool one_origin = false;
  int origin = kNone;  ///< With `one_origin`, `kNone` leaves the choice to the solver.
};

/// What a solve with `max_moves` is to find out.
enum class Asked : std::uint8_t {
  within,    ///< Whether they are enough.
  just,      ///< The same, where the caller knows that fewer are not.
  compared,  ///< Whether they are enough, and whether fewer are.
};

/// How one run of a search ended.
struct Attempt {
  std::optional<RegionMoves> clicks;
  /// It missed nothing: no solution is shorter than `clicks`, or without them, within the limit.
  bool exhaustive = true;
};

inline constexpr std::size_t kAnyWidth = std::numeric_limits<std::size_t>::max();

/// A search for a solution of at most `limit` moves that keeps at most `width` states of each cost.
struct SearchRange {
  int limit;
  std::size_t width = kAnyWidth;
  int floor = 0;  ///< A known lower bound: a solution this short ends the search.

  bool is_beam() const { return width != kAnyWidth; }
};

}  // namespace minpaint::search
