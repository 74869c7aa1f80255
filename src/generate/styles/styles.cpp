#include "generate/styles/styles.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "generate/names.hpp"

namespace minpaint::design {
namespace {

constexpr std::array<Pattern (*)(const Grid&, int, Random&), kStyleNames.size()> kStyles = {
    draw_bars, draw_rings, draw_weave, draw_links};
constexpr int kDrafts = 5;
// On a larger board a stray cell is hardly seen, and drafts are slow.
constexpr int kMostCellsForDrafts = 20'000;
constexpr int kMostBarePercent = 55;

// Stray cells, and too much bare ground.
int count_blemishes(const Grid& grid, const Pattern& pattern) {
  const std::vector<int> top = pattern.strokes_on_top(grid);
  int strays = 0;
  int bare = 0;
  for (const int cell : grid.cells()) {
    grid.watch().step();
    bool is_stray = true;
    grid.adjacency().for_each_neighbor(
        cell, [&](int next) { is_stray = is_stray && (grid.is_hole(next) || top[next] != top[cell]); });
    // A stud of one cell is meant to be alone.
    if (is_stray && pattern.strokes()[top[cell]].cells.size() > 2) ++strays;
    if (top[cell] == Pattern::kGround) ++bare;
  }
  return strays + std::max(0, bare * 100 / static_cast<int>(grid.cells().size()) - kMostBarePercent);
}

}  // namespace

Pattern draw_pattern(Style style, const Grid& grid, int detail, Random& random) {
  const auto draw = kStyles.at(static_cast<std::size_t>(style));
  Pattern best = draw(grid, detail, random);
  // The single cells between close threads are no strays.
  if (grid.size() > kMostCellsForDrafts || style == Style::weave) return best;
  int fewest = count_blemishes(grid, best);
  // A few are no harm, and to shun them all would leave only the plainest patterns.
  for (int draft = 1; draft < kDrafts && fewest > detail / 2; ++draft) {
    Pattern pattern = draw(grid, detail, random);
    const int blemishes = count_blemishes(grid, pattern);
    if (blemishes >= fewest) continue;
    fewest = blemishes;
    best = std::move(pattern);
  }
  return best;
}

}  // namespace minpaint::design
