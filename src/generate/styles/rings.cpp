// Nests of rings: in rows, or spread over the ground or over one nest that fills the board.
#include <algorithm>
#include <utility>

#include "generate/styles/layout.hpp"
#include "generate/styles/styles.hpp"

namespace minpaint::design {
namespace {

constexpr int kSpotsTried = 12;
// Harder levels need thin rings all over the board.
constexpr int kDetailOfWideRings = 10;

enum class NestLayout : std::uint8_t { on_ground, on_wide_rings, on_thin_rings, in_rows };

struct Nest {
  int cell;
  int radius;  ///< In lanes.
};

// From the outside in. A nest that is close to its twin shares one center with it.
void add_nest(const Grid& grid, Figure figure, Nest nest, int ring_width, Pattern& pattern) {
  const int twin = grid.twin(nest.cell);
  const bool is_shared = distance_between(grid, nest.cell, twin) <= 2 * ring_width + 1;
  const Shape core = figure_around(grid, figure, nest.cell, is_shared ? twin : nest.cell);
  if (figure == Figure::triangle) nest.radius = nest.radius * 2 / 3;
  if (figure == Figure::diamond && grid.tiling() == Tiling::square) {
    nest.radius = nest.radius * 3 / 2;
    ring_width = std::max(2, ring_width * 3 / 2);
  }
  const int inmost = ring_width / 2;
  int outer = pattern.strokes_on_top(grid)[nest.cell];
  for (int ring = std::max(nest.radius - inmost, 0) / ring_width; ring >= 0; --ring)
    outer = pattern.add(grid.cells_in(core.grown(inmost + ring * ring_width)), outer);
}

bool is_on_seam(const Grid& grid, int cell) {
  return distance_between(grid, cell, grid.twin(cell)) <= 1;
}

// How large a nest at `cell` can be and touch no other, nor its own twin.
int room_for_nest(const Grid& grid, int cell, const std::vector<Nest>& nests) {
  int room = is_on_seam(grid, cell) ? Span::kFar : (distance_between(grid, cell, grid.twin(cell)) - 1) / 2;
  for (const Nest& nest : nests) {
    for (const int center : {nest.cell, grid.twin(nest.cell)})
      room = std::min(room, distance_between(grid, cell, center) - nest.radius - 1);
  }
  return room;
}

// Each goes to the roomiest of a few spots. `count` includes their twins.
std::vector<Nest> spread_nests(const Grid& grid, int count, int side, int ring_width, Random& random) {
  const int overlap = random.between(0, 2) * ring_width;
  const int overhang = random.pick<int>({0, 0, ring_width, side});
  std::vector<Nest> nests;
  for (int drawn = 0; drawn < count;) {
    const int wanted = std::max(1, side * random.between(4, 7) / 10);
    Nest best = {grid.cells().front(), -1};
    if (drawn == 0 && random.one_in(2)) best = {middle_cell(grid), wanted};
    for (int spot = 0; spot < kSpotsTried; ++spot) {
      const int cell = random.pick(grid.cells());
      const int radius = std::min(
          {wanted, room_for_nest(grid, cell, nests) + overlap, distance_to_edge(grid, cell) + overhang});
      if (radius > best.radius) best = {cell, radius};
    }
    drawn += is_on_seam(grid, best.cell) ? 1 : 2;
    if (best.radius >= 1) nests.push_back(best);
  }
  return nests;
}

// In even rows, each nest partly under those nearer to the middle, like scales.
std::vector<Nest> tile_nests(const Grid& grid, int side, Random& random) {
  const int middle = middle_cell(grid);
  const Lanes& anchor = grid.lanes(random.one_in(2) ? middle : random.pick(grid.cells()));
  const int radius = side / 2 + random.between(side % 2 == 0 ? 0 : 1, 1);
  const int stagger = grid.tiling() == Tiling::square ? random.below(2) * (side / 2) : 0;
  std::vector<Nest> nests;
  for (const int cell : grid.cells()) {
    grid.watch().step();
    const Lanes& lanes = grid.lanes(cell);
    const int u = lanes[0] - anchor[0];
    const int v = lanes[1] - anchor[1];
    // Of two triangles in the same two lanes, one will do.
    const bool is_like_anchor = grid.axes() == 2 || u + v + lanes[2] == anchor[2];
    if (u % side == 0 && (v + u / side * stagger) % side == 0 && is_like_anchor && cell <= grid.twin(cell))
      nests.push_back({cell, radius});
  }
  std::ranges::sort(
      nests, {}, [&](Nest nest) { return std::pair(distance_between(grid, middle, nest.cell), nest.cell); });
  return nests;
}

}  // namespace

Pattern draw_rings(const Grid& grid, int detail, Random& random) {
  std::vector<Figure> figures = {Figure::round, Figure::round, Figure::round, Figure::diamond};
  if (grid.tiling() != Tiling::square) figures.push_back(Figure::triangle);
  const Figure figure = random.pick(figures);
  int count = random.between(std::max(detail / 2, 1), detail + 1);
  const int side = grid.side_of_parts(count);
  const int ring_width = std::max(1, side / 6);
  const int whole = grid.side_of_parts(1);

  Pattern pattern(grid);
  using Layout = NestLayout;
  std::vector<Layout> layouts = {Layout::on_ground,     Layout::on_ground,     Layout::on_wide_rings,
                                 Layout::on_wide_rings, Layout::in_rows,       Layout::in_rows,
                                 Layout::in_rows,       Layout::on_thin_rings, Layout::on_thin_rings};
  if (detail <= kDetailOfWideRings) layouts.erase(layouts.end() - 4, layouts.end());  // The finer ones.
  const Layout layout = random.pick(layouts);
  if (layout == Layout::on_wide_rings) {
    const int width = std::max(2 * ring_width, whole / random.between(4, 7));
    add_nest(grid, figure, {middle_cell(grid), whole / 2}, width, pattern);
  } else if (layout == Layout::on_thin_rings) {
    const int center = random.one_in(2) ? middle_cell(grid) : random.pick(grid.cells());
    add_nest(grid, figure, {center, whole}, ring_width, pattern);
    count = random.between(1, count / 2);
  }
  std::vector<Nest> nests = layout == Layout::in_rows ? tile_nests(grid, std::max(side, 3), random)
                                                      : spread_nests(grid, count, side, ring_width, random);
  // The first lies on top.
  std::ranges::reverse(nests);
  for (const Nest& nest : nests) add_nest(grid, figure, nest, ring_width, pattern);
  return pattern;
}

}  // namespace minpaint::design
