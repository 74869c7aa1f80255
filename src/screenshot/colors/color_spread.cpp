#include "screenshot/colors/color_spread.hpp"

#include <algorithm>
#include <array>

#include "screenshot/pixels/window.hpp"

namespace minpaint::screenshot {
namespace {

void measure_regions(const ColorGroups& groups, const Lattice& lattice, std::vector<ColorSpread>& spreads) {
  std::vector<bool> seen(groups.of_cell.size());
  for (int first = 0; first < std::ssize(seen); ++first) {
    if (seen[first] || groups.of_cell[first] < 0) continue;
    ColorSpread& spread = spreads[groups.of_cell[first]];
    ++spread.regions;
    seen[first] = true;
    const int before = spread.cells;
    Window box{{lattice.rows(), 0}, {lattice.cols(), 0}};
    const int corners_before = spread.corners;
    for (std::vector<int> pending{first}; !pending.empty();) {
      const auto [row, col] = Place{pending.back() / lattice.cols(), pending.back() % lattice.cols()};
      box = {{std::min(box.rows.first, row), std::max(box.rows.end, row + 1)},
             {std::min(box.cols.first, col), std::max(box.cols.end, col + 1)}};
      spread.corners +=
          (row == 0 || row == lattice.rows() - 1) && (col == 0 || col == lattice.cols() - 1) ? 1 : 0;
      std::vector<int> neighbors = neighbors_of(pending.back(), lattice);
      pending.pop_back();
      for (const int neighbor : neighbors) {
        if (groups.of_cell[neighbor] >= 0) spread.touches[groups.of_cell[neighbor]] = true;
      }
      std::erase_if(neighbors,
                    [&](int neighbor) { return groups.of_cell[neighbor] != groups.of_cell[first]; });
      ++spread.cells;
      spread.cells_in_lines += neighbors.size() == 1 || neighbors.size() == 2 ? 1 : 0;
      for (const int neighbor : neighbors) {
        if (!seen[neighbor]) pending.push_back(neighbor);
        seen[neighbor] = true;
      }
    }
    if (spread.corners > corners_before && spread.cells - before < box.rows.size() * box.cols.size())
      spread.cells_in_flood = std::max(spread.cells_in_flood, spread.cells - before);
  }
}

void measure_layouts(const ColorGroups& groups, const Lattice& lattice, std::vector<ColorSpread>& spreads) {
  const auto group_at = [&](int row, int col) {
    return all_cells(lattice).contains({row, col}) ? groups.of_cell[row * lattice.cols() + col] : -1;
  };
  // For each color, the cells whose image has another, under each of the three symmetries.
  std::vector<std::array<int, 3>> unlike(spreads.size());
  for (const auto [row, col] : all_cells(lattice).slots()) {
    const int group = group_at(row, col);
    if (group < 0) continue;
    const Place image{lattice.rows() - 1 - row, lattice.cols() - 1 - col};
    const std::array images{group_at(image.row, col), group_at(row, image.col),
                            group_at(image.row, image.col)};
    for (std::size_t i = 0; i < images.size(); ++i) unlike[group][i] += images[i] == group ? 0 : 1;
    for (const auto [down, right] : {Place{0, 1}, Place{1, 0}}) {
      if (group_at(row - down, col - right) == group) continue;
      int length = 1;
      while (group_at(row + length * down, col + length * right) == group) ++length;
      spreads[group].longest_line = std::max(spreads[group].longest_line, length);
    }
  }
  for (std::size_t group = 0; group < spreads.size(); ++group)
    spreads[group].is_symmetric = std::ranges::min(unlike[group]) == 0;
}

}  // namespace

std::vector<int> neighbors_of(int cell, const Lattice& lattice) {
  const Place place{cell / lattice.cols(), cell % lattice.cols()};
  std::vector<int> neighbors;
  for (const CellSide& side : definition_of(lattice.tiling).shape_at(place).sides) {
    const Place next{place.row + side.across.row, place.col + side.across.col};
    if (all_cells(lattice).contains(next)) neighbors.push_back(next.row * lattice.cols() + next.col);
  }
  return neighbors;
}

std::vector<ColorSpread> spreads_of(const ColorGroups& groups, const Lattice& lattice,
                                    const std::vector<CellSample>& samples) {
  std::vector<ColorSpread> spreads(groups.count, {.touches = std::vector<bool>(groups.count)});
  measure_regions(groups, lattice, spreads);
  measure_layouts(groups, lattice, spreads);
  for (int group = 0; group < groups.count; ++group) {
    std::vector<ColorVector> colors;
    std::vector<float> textures;
    for (std::size_t cell = 0; cell < samples.size(); ++cell) {
      if (groups.of_cell[cell] != group) continue;
      colors.push_back(samples[cell].srgb);
      textures.push_back(samples[cell].texture);
    }
    spreads[group].srgb = median(colors);
    spreads[group].texture = median(std::move(textures));
  }
  return spreads;
}

}  // namespace minpaint::screenshot
