#include "generate/pattern.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <utility>

#include "board/region_graph.hpp"
#include "flood/islands.hpp"

namespace minpaint::design {
namespace {

// What it takes a style to mark a spot, in steps of a watch.
constexpr std::size_t kStepsPerSpot = 32;
constexpr int kFewestCellsOfIsland = 6;
constexpr int kDrawingsTried = 20;
constexpr int kLooseDrawingsTried = 3;
constexpr int kMostBarePercent = 66;
constexpr int kLeastLengthPercent = 65;

// The mark of each spot. It is drawn again while it leaves the board bare.
std::vector<Mark> draw_marks(const Plane& plane, const Motif& motif, Watch& watch, Random& random) {
  const StyleDefinition& style = definition_of(motif.style);
  // A style that has no islands of its own is cut in two.
  const bool is_cut = motif.holes == Holes::islands && style.holes.back() != Holes::islands;
  const std::vector<Spot>& spots = plane.spots();
  std::vector<Mark> marks(spots.size(), kGround);
  bool is_filled = false;
  for (int left = motif.is_loose ? kLooseDrawingsTried : kDrawingsTried; left > 0 && !is_filled; --left) {
    const Drawing drawing = style.draw(plane, motif, random);
    watch.step(kStepsPerSpot * spots.size());
    if (!drawing) continue;
    int length = 0;
    for (std::size_t i = 0; i < spots.size(); ++i) {
      const int along = std::abs(plane.along(spots[i]));
      marks[i] = is_cut && along <= 1 ? kGround : drawing(spots[i]);
      if (marks[i] != kGround) length = std::max(length, along + 1);
    }
    is_filled = 100 * std::ranges::count(marks, kGround) <= kMostBarePercent * std::ssize(marks) &&
                100 * length >= kLeastLengthPercent * std::min(plane.length(), 2 * plane.breadth());
  }
  if (!is_filled || !motif.has_backdrop) return marks;
  const Drawing backdrop = draw_bars(plane, motif, random);
  for (std::size_t i = 0; i < spots.size(); ++i) {
    if (marks[i] != kGround) continue;
    marks[i] = backdrop(spots[i]);
    marks[i][0] = -marks[i][0];
  }
  return marks;
}

}  // namespace

Pattern pattern_of(const Grid& grid, const std::vector<std::int64_t>& labels) {
  Pattern pattern = {.part_of = std::vector<int>(grid.size(), kNoPart)};
  std::map<std::int64_t, int> parts;
  for (const int cell : grid.cells()) {
    grid.watch().step();
    if (labels[cell] >= 0)
      pattern.part_of[cell] = parts.try_emplace(labels[cell], static_cast<int>(parts.size())).first->second;
  }
  if (parts.contains(0)) pattern.ground = parts[0];
  pattern.touching.resize(parts.size());
  for (const int cell : grid.cells()) {
    grid.watch().step();
    const int part = pattern.part_of[cell];
    if (part == kNoPart) continue;
    grid.adjacency().for_each_neighbor(cell, [&](int next) {
      const int other = pattern.part_of[next];
      std::vector<int>& beside = pattern.touching[part];
      if (other != kNoPart && other != part && (beside.empty() || beside.back() != other))
        beside.push_back(other);
    });
  }
  for (std::vector<int>& beside : pattern.touching) {
    std::ranges::sort(beside);
    beside.erase(std::ranges::unique(beside).begin(), beside.end());
  }
  return pattern;
}

Pattern draw_pattern(const Grid& grid, const Plane& plane, const Motif& motif, Random& random) {
  std::map<Mark, int> numbers = {{kGround, 0}};
  std::vector<int> number_at;
  for (const Mark& mark : draw_marks(plane, motif, grid.watch(), random))
    number_at.push_back(numbers.try_emplace(mark, static_cast<int>(numbers.size())).first->second);
  std::vector<std::int64_t> labels(grid.size());
  for (const int cell : grid.cells()) {
    grid.watch().step();
    const int drawn = grid.is_hole(grid.twin(cell)) ? cell : std::min(cell, grid.twin(cell));
    labels[cell] = number_at[plane.spot_of(drawn)];
    if ((motif.holes != Holes::none && labels[cell] == 0) || (motif.is_trimmed && plane.is_unmatched(drawn)))
      labels[cell] = -1;
  }
  return pattern_of(grid, labels);
}

Looks looks_of(const Grid& grid, const Pattern& pattern) {
  if (pattern.size() == 0) return {};
  std::vector<Color> names(pattern.size());
  for (int part = 0; part < pattern.size(); ++part) names[part] = part;
  Cells cells;
  cells.reserve(grid.size());
  for (const int part : pattern.part_of) cells.push_back(part == kNoPart ? kHole : part);
  const Regions regions =
      find_regions(grid.blank().repainted(std::move(names), std::move(cells)), grid.watch());

  // In halves, since the board's edge cuts some triangles.
  std::vector<std::int64_t> area(regions.graph.size());
  for (const int cell : grid.cells()) {
    grid.watch().step();
    const int part = pattern.part_of[cell];
    const bool is_cut = definition_of(grid.tiling()).is_cut(grid.blank().place_of(cell), grid.blank().rows());
    if (part != kNoPart) area[regions.of_cell[cell]] += is_cut ? 1 : 2;
  }
  Looks looks = {.regions = regions.graph.size()};
  std::vector<int> island_of(area.size());
  for (const search::Island& island : search::split_into_islands(regions.graph, grid.watch())) {
    std::int64_t whole = 0;
    for (int region = 0; region < island.graph.size(); ++region) {
      island_of[regions.of_cell[island.graph.cell[region]]] = looks.islands;
      const std::int64_t own = area[regions.of_cell[island.graph.cell[region]]];
      whole += own;
      if (own < 2 || (own == 2 && island.graph.neighbors(region).size() > 1)) ++looks.specks;
    }
    ++looks.islands;
    if (whole < 2 * kFewestCellsOfIsland) looks.specks += kFewestCellsOfIsland;
  }
  if (looks.islands == 1 || grid.tiling() != Tiling::square) return looks;
  for (const int cell : grid.cells()) {
    const auto [row, col] = grid.blank().place_of(cell);
    for (const Place corner : {Place{row + 1, col - 1}, Place{row + 1, col + 1}}) {
      const int other = grid.blank().contains(corner) ? regions.of_cell[grid.blank().index_of(corner)] : -1;
      if (other >= 0 && regions.of_cell[cell] >= 0 && island_of[other] != island_of[regions.of_cell[cell]])
        looks.specks += 2;
    }
  }
  return looks;
}

int percent_unlike(const Grid& grid, const Pattern& first, const Pattern& second) {
  std::int64_t either = 1;
  std::int64_t one = 0;
  for (const int cell : grid.cells()) {
    grid.watch().step();
    grid.adjacency().for_each_neighbor(cell, [&](int next) {
      const bool in_first = first.part_of[cell] != first.part_of[next];
      const bool in_second = second.part_of[cell] != second.part_of[next];
      either += in_first || in_second ? 1 : 0;
      one += in_first != in_second ? 1 : 0;
    });
  }
  return static_cast<int>(100 * one / either);
}

}  // namespace minpaint::design
