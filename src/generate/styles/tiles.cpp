// A mosaic of bricks, diamonds or hexagons. Some are left out, and some have a core.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "generate/styles/styles.hpp"

namespace minpaint::design {
namespace {

constexpr int kMostTilesOut = 12;

// In half lanes, for tiles that are `size` lanes from side to side.
Spot tile_center(const Plane& plane, Figure figure, bool is_staggered, int size, int i, int j) {
  if (!plane.is_square() && figure == Figure::round)
    return {{size * (2 * i - j), size * (2 * j - i), -size * (i + j)}};
  if (plane.is_square() && figure == Figure::diamond) return {{size * (i + j), size * (i - j), 0}};
  // The middle lies within a tile or between two, whichever cuts no lane.
  const auto offset = [&](int axis) { return plane.is_mid_lane(axis, size) && size % 2 == 1 ? size : 0; };
  const int b = 2 * size * j + offset(1);
  if (plane.is_square()) return {{2 * size * i + offset(0), b + (is_staggered ? i % 2 * size : 0), 0}};
  const int c = 2 * size * i + offset(2);
  return {{-b - c, b, c}};
}

}  // namespace

Drawing draw_tiles(const Plane& plane, Motif motif, Random& random) {
  const Figure figure = motif.choices.one_in(3) ? Figure::diamond : Figure::round;
  const bool is_staggered = motif.choices.one_in(2);
  const bool runs_off = motif.choices.one_in(2) && motif.holes == Holes::none;
  int size = random.between(2, 4);
  if (plane.is_square() == (figure == Figure::diamond)) size = random.pick<int>({4, 4, plane.is_square() ? 6 : 2});
  const int rings = (size + 1) / 2;
  const int left_out = random.between(0, 3);  // In tenths.
  const int cored = size > 2 ? random.between(0, 3) : 0;
  const int end = random.between(plane.length() / 2, plane.length() + size);

  struct Tile {
    Spot center;
    bool is_laid;
    bool has_core;
  };
  std::vector<Tile> tiles;
  for (int i = -kMostTilesOut; i <= kMostTilesOut; ++i) {
    for (int j = -kMostTilesOut; j <= kMostTilesOut; ++j) {
      const Spot center = tile_center(plane, figure, is_staggered, size, i, j);
      const int along = std::abs(plane.along(center));
      if (motif.folded(plane, center) != center || along > plane.length() + 2 * size ||
          plane.across(center) > plane.breadth() + 2 * size)
        continue;
      const bool fits = runs_off || plane.room(figure, center) >= (plane.is_square() && figure == Figure::diamond ? size / 4 + 1 : rings);
      const bool is_laid = random.below(10) >= left_out && fits && along <= end;
      tiles.push_back({center, is_laid, random.below(3) < cored});
    }
  }
  // A cell between two tiles goes to the one nearer the middle.
  std::ranges::sort(tiles, {}, [&](const Tile& tile) {
    return std::pair(std::abs(plane.along(tile.center)) + plane.across(tile.center), tile.center);
  });

  return [=, &plane](Spot whole) -> Mark {
    const Spot spot = motif.folded(plane, whole);
    const auto nearest =
        std::ranges::min_element(tiles, {}, [&](const Tile& tile) { return plane.size(figure, spot - tile.center); });
    if (nearest == tiles.end() || !nearest->is_laid) return kGround;
    const bool is_core = nearest->has_core && plane.ring(figure, spot - nearest->center) == 0;
    return {1 + static_cast<int>(nearest - tiles.begin()), is_core ? 1 : 0};
  };
}

}  // namespace minpaint::design
