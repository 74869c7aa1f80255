// Stripes across the whole board, with bars laid over them and studs set into them; or a parquet of bars.
#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "generate/styles/layout.hpp"
#include "generate/styles/styles.hpp"

namespace minpaint::design {
namespace {

// Long stripes bring every region close to the middle, so harder levels are parquet.
constexpr int kDetailOfStripes = 9;

struct Stripe {
  Span span;
  int stroke;
};

// Side by side from the middle outward, so that a symmetry cuts none. In rising order.
std::vector<Stripe> add_stripes(const Grid& grid, int axis, int width, Pattern& pattern, Random& random) {
  const Span extent = grid.extent(axis);
  Span covered = extent.grown(-std::max(0, (extent.width() - random.between(width, width * 3 / 2)) / 2));
  std::vector<Stripe> stripes = {{covered, Pattern::kGround}};
  while (covered.first > extent.first) {
    const Span next = covered.grown(random.between((width + 1) / 2, width + width / 3));
    Stripe before = {{next.first, covered.first - 1}};
    Stripe after = {{covered.last + 1, next.last}};
    const CellList first = grid.cells_in(Shape::band(axis, before.span));
    const CellList last = grid.cells_in(Shape::band(axis, after.span));
    before.stroke = pattern.add(first, stripes.front().stroke);
    after.stroke = last == first ? before.stroke : pattern.add(last, stripes.back().stroke);
    stripes.insert(stripes.begin(), before);
    stripes.push_back(after);
    covered = next;
  }
  return stripes;
}

// What one band across the stripes holds: a stud in each wide stripe, or a bar from within one to within
// another.
std::vector<Span> lengths_of_bars(const std::vector<Stripe>& stripes, Random& random) {
  std::vector<Span> lengths;
  if (stripes.size() == 1 || random.one_in(4)) {
    for (const auto& [span, stroke] : stripes) {
      if (span.width() >= 3) lengths.push_back(span.grown(-span.width() / 3));
    }
    if (!lengths.empty() || stripes.size() == 1) return lengths;
  }
  const int count = static_cast<int>(stripes.size());
  const int from = random.below(count - 1);
  const Span first = stripes[from].span;
  const Span last = stripes[random.between(from + 1, count - 1)].span;
  return {{first.first + (first.width() - 1) / 2, last.last - (last.width() - 1) / 2}};
}

Pattern draw_striped(const Grid& grid, int detail, Random& random) {
  const std::vector<int> axes = two_axes(grid, random);
  const int side = std::max(2, grid.side_of_parts(3 * detail));
  Pattern pattern(grid);
  const std::vector<Stripe> stripes = add_stripes(grid, axes[0], side, pattern, random);
  const std::vector<int> stripe_at = pattern.strokes_on_top(grid);

  const int width = std::max(1, side * random.between(3, 7) / 9);
  const int gap = std::max(1, side * random.between(3, 8) / 9);
  std::vector<bool> is_taken(grid.size());
  for (const Span band : lay_bands(grid, axes[1], {{width, width}, {gap, gap}}, 1, random)) {
    for (const Span length : lengths_of_bars(stripes, random)) {
      CellList cells = grid.cells_in(Shape::band(axes[1], band).cut(axes[0], length));
      if (cells.empty() || std::ranges::any_of(cells, [&](int cell) { return is_taken[cell]; })) continue;
      for (const int cell : cells) is_taken[cell] = true;
      const int beneath = stripe_at[cells.front()];
      pattern.add(std::move(cells), beneath);
    }
  }
  return pattern;
}

// Blocks of bars side by side, each turned against its neighbors.
Pattern draw_parquet(const Grid& grid, int detail, Random& random) {
  std::vector<int> axes = two_axes(grid, random);
  if (grid.swaps_slants() && random.one_in(2)) axes = {1, 2};
  const int side = std::max(3, grid.side_of_parts(random.between(detail * 2 / 3 + 1, detail + 1)));
  int bars = side % 3 == 0 || side > 6 ? 3 : side;
  if (bars == 4) bars = random.pick<int>({2, 4});
  const int width = side / bars;
  const int block = width * bars;
  // A block, or the seam between two, lies in the middle of the board.
  std::array<int, 2> start = {};
  for (const int i : {0, 1}) {
    const Span extent = grid.extent(axes[i]);
    start.at(i) = extent.first + extent.width() / 2 - random.below(2) * (block / 2) -
                  (extent.width() / block + 2) * block;
  }
  const int turn = random.below(2);
  std::map<std::array<int, 3>, CellList> cells_of_bar;
  for (const int cell : grid.cells()) {
    grid.watch().step();
    const Lanes& lanes = grid.lanes(std::min(cell, grid.twin(cell)));
    const int u = lanes[axes[0]] - start[0];
    const int v = lanes[axes[1]] - start[1];
    const bool is_turned = (u / block + v / block) % 2 == turn;
    cells_of_bar[{u / block, v / block, (is_turned ? u : v) % block / width}].push_back(cell);
  }
  Pattern pattern(grid);
  for (auto& [bar, cells] : cells_of_bar) pattern.add(std::move(cells), pattern.size() - 1);
  return pattern;
}

}  // namespace

Pattern draw_bars(const Grid& grid, int detail, Random& random) {
  const bool is_parquet = random.below(4) < (detail > kDetailOfStripes ? 3 : 1);
  return is_parquet ? draw_parquet(grid, detail, random) : draw_striped(grid, detail, random);
}

}  // namespace minpaint::design
