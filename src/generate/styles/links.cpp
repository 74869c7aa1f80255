// Open frames that hook through each other, like the links of a chain.
#include <algorithm>
#include <optional>
#include <utility>

#include "generate/styles/layout.hpp"
#include "generate/styles/styles.hpp"

namespace minpaint::design {
namespace {

constexpr int kFramesTried = 40;
constexpr int kDetailWithoutBeads = 10;

// The cells of a frame and its twin. None if the two run into each other, or much of it is off the board.
CellList random_link(const Grid& grid, Figure figure, int side, int width, Random& random) {
  const int cell = random.pick(grid.cells());
  const int radius = random.between(std::max(side / 5, 1), std::max(side / 3, 1));
  const int to_twin = distance_between(grid, cell, grid.twin(cell));
  const bool is_own_twin = to_twin <= 2 * (radius + width) + 1;
  if (distance_to_edge(grid, cell) < radius || (is_own_twin && to_twin > side / 2)) return {};
  // Among triangles, the smallest hexagon has a radius already.
  const bool may_shrink = grid.tiling() == Tiling::triangle && figure == Figure::round;
  Shape inside = figure_around(grid, figure, cell, is_own_twin ? grid.twin(cell) : cell)
                     .grown(may_shrink ? radius - random.below(2) : radius);
  if (grid.tiling() == Tiling::square && (!is_own_twin || !grid.has_symmetry())) {
    Span& stretched = inside.spans[random.below(2)];
    stretched.first -= random.between(0, 2) * width;
  }
  const Shape outside = inside.grown(width);
  return grid.cells_where(
      [&](const Lanes& lanes) { return outside.contains(lanes) && !inside.contains(lanes); });
}

// How many places a link crosses the others at. Nothing if it also runs on or along one.
std::optional<int> count_clean_crossings(const Grid& grid, const Pattern& pattern, const CellList& link,
                                         int width) {
  const std::vector<int> top = pattern.strokes_on_top(grid);
  CellList near;
  for (const int cell : link) {
    grid.watch().step();
    bool is_near = top[cell] != Pattern::kGround;
    grid.adjacency().for_each_neighbor(cell,
                                       [&](int next) { is_near = is_near || top[next] != Pattern::kGround; });
    if (is_near) near.push_back(cell);
  }
  int crossings = 0;
  int shared = 0;
  for (int other = Pattern::kGround + 1; other < pattern.size(); ++other) {
    const CellList both = cells_in_both(link, pattern.strokes()[other].cells);
    crossings += static_cast<int>(pieces_of(grid, both).size());
    shared += static_cast<int>(both.size());
  }
  const int places = crossings * (grid.has_symmetry() ? 2 : 1);
  if (shared > places * width * width * grid.cells_per_crossing()) return std::nullopt;
  if (std::ssize(near) > shared + 2 * places * width) return std::nullopt;
  return crossings;
}

// One in each patch of ground that has room for it.
void add_beads(const Grid& grid, Pattern& pattern) {
  const std::vector<int> top = pattern.strokes_on_top(grid);
  std::vector<int> depth(grid.size());
  for (const int cell : grid.cells()) depth[cell] = top[cell] == Pattern::kGround ? 1 : 0;
  // Among triangles, two steps cross one lane.
  const int deepest = 1 + grid.cells_per_crossing();
  CellList inner;
  for (int step = 1; step < deepest; ++step) {
    inner.clear();
    for (const int cell : grid.cells()) {
      grid.watch().step();
      bool is_inner = depth[cell] >= step && depth[grid.twin(cell)] >= step;
      for (const int side : {cell, grid.twin(cell)})
        grid.adjacency().for_each_neighbor(side,
                                           [&](int next) { is_inner = is_inner && depth[next] >= step; });
      if (is_inner) inner.push_back(cell);
    }
    for (const int cell : inner) ++depth[cell];
  }
  for (CellList& bead : pieces_of(grid, inner)) pattern.add(std::move(bead));
}

}  // namespace

Pattern draw_links(const Grid& grid, int detail, Random& random) {
  const int side = grid.side_of_parts(std::max(detail * 2 / 3, 2));
  const int width = std::max(1, side / 6);
  const Figure figure = grid.tiling() != Tiling::square && random.one_in(3) ? Figure::diamond : Figure::round;
  Pattern pattern(grid);
  for (int drawn = 0; drawn < detail; drawn += grid.has_symmetry() ? 2 : 1) {
    CellList best;
    int most = -1;
    // One that hooks into another is good enough.
    for (int tries = 0; tries < kFramesTried && most < (pattern.size() > 1 ? 2 : 0); ++tries) {
      CellList link = random_link(grid, figure, side, width, random);
      const int crossings =
          link.empty() ? -1 : count_clean_crossings(grid, pattern, link, width).value_or(-1);
      if (crossings <= most) continue;
      most = crossings;
      best = std::move(link);
    }
    const int link = pattern.add(std::move(best));
    for (int other = Pattern::kGround + 1; other < link; ++other) {
      const bool is_over = random.one_in(2);
      pattern.interlace(grid, is_over ? link : other, is_over ? other : link);
    }
  }
  if (detail > kDetailWithoutBeads && width == 1) add_beads(grid, pattern);
  return pattern;
}

}  // namespace minpaint::design
