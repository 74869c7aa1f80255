#pragma once

#include <algorithm>
#include <vector>

#include "minpaint/stencil.hpp"

namespace minpaint::stencil_oracle {

/// The shapes, written out again from their definitions.
inline int zone_of(Shape shape, int side, Place place) {
  const auto [r, c] = place;
  const bool on_diagonal = r == c || r + c == side - 1;
  if (shape == Shape::y) return (r <= side / 2 && on_diagonal) || (r >= side / 2 && c == side / 2) ? 0 : 1;
  if (shape == Shape::x) return on_diagonal ? 0 : 1;
  if (shape == Shape::checker) return (r + c) % 2;
  return shape == Shape::rows ? r : c;
}

using Table = std::vector<std::vector<int>>;

/// The greatest sum of `worth[zone][color]` over every coloring in which zones that are `apart` differ,
/// or -1 if there is none. `chosen` holds the colors of the first zones.
inline int best_worth(const Table& worth, const Table& apart, std::vector<int>& chosen) {
  const std::size_t zone = chosen.size();
  if (zone == worth.size()) return 0;
  int best = -1;
  for (int color = 0; color < std::ssize(worth[zone]); ++color) {
    bool allowed = true;
    for (std::size_t other = 0; other < zone; ++other)
      allowed = allowed && (apart[zone][other] == 0 || chosen[other] != color);
    if (!allowed) continue;
    chosen.push_back(color);
    const int rest = best_worth(worth, apart, chosen);
    chosen.pop_back();
    if (rest >= 0) best = std::max(best, worth[zone][color] + rest);
  }
  return best;
}

inline int best_worth(const Table& worth, const Table& apart) {
  std::vector<int> chosen;
  return best_worth(worth, apart, chosen);
}

}  // namespace minpaint::stencil_oracle
