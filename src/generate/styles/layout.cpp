#include "generate/styles/layout.hpp"

#include <algorithm>
#include <cstdlib>

namespace minpaint::design {

std::vector<Span> lay_bands(const Grid& grid, int axis, Rhythm rhythm, int margin, Random& random) {
  const Span room = grid.extent(axis).grown(-margin);
  const bool must_be_centered = !grid.keeps_lanes(axis) && (axis == 0 || !grid.swaps_slants());
  const auto bands_around = [&](bool has_middle_band) {
    int middle = has_middle_band ? rhythm.bands[0] : rhythm.gaps[0];
    if (must_be_centered && (room.width() - middle) % 2 != 0) middle += middle > 2 ? -1 : 1;
    std::vector<Span> bands;
    if (middle > room.width()) return bands;
    const int first = room.first + (room.width() - middle) / 2;
    Span covered = {first, first + middle - 1};
    if (has_middle_band) bands.push_back(covered);
    for (std::size_t turn = 1;; ++turn) {
      const Span inner = has_middle_band || turn > 1 ? covered.grown(rhythm.gaps[(turn + 1) % 2]) : covered;
      covered = inner.grown(rhythm.bands[turn % 2]);
      if (covered.first < room.first) return bands;
      bands.insert(bands.begin(), {covered.first, inner.first - 1});
      bands.push_back({inner.last + 1, covered.last});
    }
  };
  const std::vector<Span> odd = bands_around(true);
  const std::vector<Span> even = bands_around(false);
  // Mostly the fuller of the two. Among close bands, a wide one in the middle counts for two.
  const bool is_close = rhythm.bands[0] + rhythm.gaps[0] == 2;
  const bool is_odd_fuller = odd.size() + (must_be_centered && is_close ? 2 : 0) > even.size();
  const bool takes_other = random.one_in(4) && std::min(odd.size(), even.size()) > 2;
  return is_odd_fuller != takes_other ? odd : even;
}

std::vector<int> two_axes(const Grid& grid, Random& random) {
  std::vector<int> axes = {0, 1};
  if (grid.axes() == 3 && !grid.swaps_slants()) axes.push_back(2);
  random.shuffle(axes);
  axes.resize(2);
  return axes;
}

Shape figure_around(const Grid& grid, Figure figure, int cell, int other) {
  Shape shape = Shape::of(grid.lanes(cell)).with(grid.lanes(other));
  if (grid.tiling() == Tiling::square)
    return figure == Figure::round ? shape.cut(2, {}).cut(3, {}) : shape.cut(0, {}).cut(1, {});
  const auto points_right = [](const Lanes& lanes) { return lanes[0] + lanes[1] + lanes[2] == -1; };
  if (figure == Figure::triangle) {
    for (Span& span : shape.spans)
      span = points_right(grid.lanes(cell)) ? Span{.first = span.first} : Span{.last = span.last};
    return shape;
  }
  if (figure == Figure::round && grid.tiling() == Tiling::triangle) {
    for (const Lanes& lanes : {grid.lanes(cell), grid.lanes(other)}) {
      // The cell across its tip completes a hexagon.
      const int step = points_right(lanes) ? 1 : -1;
      shape = shape.with({lanes[0] + step, lanes[1] - step, lanes[2] - step, 0});
    }
  }
  return figure == Figure::diamond ? shape.cut(0, {}) : shape;
}

int distance_between(const Grid& grid, int cell, int other) {
  int distance = 0;
  for (int axis = 0; axis < grid.axes(); ++axis)
    distance = std::max(distance, std::abs(grid.lanes(cell)[axis] - grid.lanes(other)[axis]));
  return distance;
}

int distance_to_edge(const Grid& grid, int cell) {
  const auto [row, col] = grid.blank().place_of(cell);
  const int rows = std::min(row, grid.blank().rows() - 1 - row);
  return std::min({rows / grid.cells_per_crossing(), col, grid.blank().cols() - 1 - col});
}

int middle_cell(const Grid& grid) {
  return std::ranges::min(grid.cells(), {}, [&](int cell) {
    grid.watch().step();
    std::int64_t off_middle = 0;
    for (int axis = 0; axis < grid.axes(); ++axis)
      off_middle += std::abs(2 * grid.lanes(cell)[axis] - grid.extent(axis).first - grid.extent(axis).last);
    return off_middle;
  });
}

}  // namespace minpaint::design
