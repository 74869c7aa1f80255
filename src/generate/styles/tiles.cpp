// A mosaic of squares, diamonds or hexagons. Some are left out, and some have a core.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "generate/styles/styles.hpp"

namespace minpaint::design {
namespace {

constexpr int kMostTilesOut = 12;

// In half lanes, for tiles that are `size` lanes from side to side.
Spot tile_center(const Plane& plane, Figure figure, int size, int i, int j) {
  if (!plane.is_square() && figure == Figure::round)
    return {{size * (2 * i - j), size * (2 * j - i), -size * (i + j)}};
  if (plane.is_square() && figure == Figure::diamond) return {{size * (i + j), size * (i - j), 0}};
  // The middle tile is a lane wider where the others would cut one.
  const auto place = [&](int axis, int tile) {
    const int wider = plane.is_mid_lane(axis, size) ? 1 : 0;
    return 2 * size * tile + wider * std::clamp(tile, -1, 1);
  };
  if (plane.is_square()) return {{place(0, i), place(1, j), 0}};
  return {{-place(1, j) - place(2, i), place(1, j), place(2, i)}};
}

}  // namespace

Drawing draw_tiles(const Plane& plane, Motif motif, Random& random) {
  const Figure figure =
      motif.choices.one_in(plane.tiling() == Tiling::triangle ? 3 : 2) ? Figure::diamond : Figure::round;
  const bool is_triangle = plane.tiling() == Tiling::triangle;
  const bool runs_off =
      (motif.choices.one_in(2) && is_triangle && motif.holes == Holes::none) || motif.is_loose;
  // Hexagons, and diamonds among squares, meet only at even sizes.
  const bool is_even = plane.is_square() == (figure == Figure::diamond);
  // Smaller tiles would be ragged among hexagons, and a plaid among squares.
  const int least = is_triangle || (!is_even && (motif.is_loose || !plane.is_square())) ? 2 : 3;
  const int drawn = random.between(least, 4);
  const int size = is_even ? (drawn + least - 2) / 2 * 2 : drawn;
  const int rings = plane.is_square() && is_even ? 1 : (size + 1) / 2;
  const int left_out = random.between(0, 3);  // In tenths.
  const int cored = size > 2 ? random.between(0, 3) : 0;
  // The mosaic lies within an oval or a diamond.
  const bool is_oval = !random.one_in(3);
  const int reach = random.between(70, 140);
  const auto is_within = [&](Spot center) {
    const int along = 100 * std::abs(plane.along(center)) / plane.length();
    const int across = 100 * plane.across(center) / plane.breadth();
    return is_oval ? along * along + across * across <= reach * reach : along + across <= reach;
  };
  const auto seed = static_cast<std::uint64_t>(random.below(INT32_MAX));

  struct Tile {
    Spot center;
    bool is_laid;
    bool has_core;
  };
  std::vector<Tile> tiles;
  const int out = std::min((plane.length() + plane.breadth()) / size + 2, kMostTilesOut);
  for (int i = -out; i <= out; ++i) {
    for (int j = -out; j <= out; ++j) {
      const Spot center = tile_center(plane, figure, size, i, j);
      const int along = std::abs(plane.along(center));
      if (motif.folded(plane, center) != center || along > plane.length() + 2 * size ||
          plane.across(center) > plane.breadth() + 2 * size)
        continue;
      // Both ends have the same tiles, whatever their colors.
      Random own(seed, 1000 * along + plane.across(center));
      const bool is_laid =
          own.below(10) >= left_out && is_within(center) && (runs_off || plane.room(figure, center) >= rings);
      tiles.push_back({center, is_laid, own.below(3) < cored});
    }
  }
  // A cell between two tiles goes to the one nearer the middle.
  std::ranges::sort(tiles, {}, [&](const Tile& tile) {
    return std::pair(std::abs(plane.along(tile.center)) + plane.across(tile.center), tile.center);
  });

  return [=, &plane](Spot whole) -> Mark {
    const Spot spot = motif.folded(plane, whole);
    const auto nearest = std::ranges::min_element(
        tiles, {}, [&](const Tile& tile) { return plane.size(figure, spot - tile.center); });
    if (nearest == tiles.end() || !nearest->is_laid) return kGround;
    const bool is_core = nearest->has_core && plane.ring(figure, spot - nearest->center) == 0;
    return {1 + static_cast<int>(nearest - tiles.begin()), is_core ? 1 : 0};
  };
}

}  // namespace minpaint::design
