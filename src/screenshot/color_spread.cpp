#include "screenshot/color_spread.hpp"

namespace minpaint::screenshot {
namespace {

std::vector<int> neighbors_alike(int cell, const ColorGroups& groups, const Lattice& lattice) {
  const Place place{cell / lattice.cols(), cell % lattice.cols()};
  std::vector<int> neighbors;
  for (const CellSide& side : definition_of(lattice.tiling).shape_at(place).sides) {
    const int row = place.row + side.across.row;
    const int col = place.col + side.across.col;
    const int other = row * lattice.cols() + col;
    if (row >= 0 && row < lattice.rows() && col >= 0 && col < lattice.cols() &&
        groups.of_cell[other] == groups.of_cell[cell])
      neighbors.push_back(other);
  }
  return neighbors;
}

void measure_regions(const ColorGroups& groups, const Lattice& lattice, std::vector<ColorSpread>& spreads) {
  std::vector<bool> seen(groups.of_cell.size());
  for (int first = 0; first < std::ssize(seen); ++first) {
    if (seen[first] || groups.of_cell[first] < 0) continue;
    ColorSpread& spread = spreads[groups.of_cell[first]];
    ++spread.regions;
    seen[first] = true;
    for (std::vector<int> pending{first}; !pending.empty();) {
      const std::vector<int> neighbors = neighbors_alike(pending.back(), groups, lattice);
      pending.pop_back();
      ++spread.cells;
      spread.cells_in_lines += neighbors.size() == 1 || neighbors.size() == 2 ? 1 : 0;
      for (const int neighbor : neighbors) {
        if (!seen[neighbor]) pending.push_back(neighbor);
        seen[neighbor] = true;
      }
    }
  }
}

}  // namespace

std::vector<ColorSpread> spreads_of(const ColorGroups& groups, const Lattice& lattice,
                                    const std::vector<CellSample>& samples) {
  std::vector<ColorSpread> spreads(groups.count);
  measure_regions(groups, lattice, spreads);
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
  const int cells = lattice.rows() * lattice.cols();
  for (const int corner : {0, lattice.cols() - 1, cells - lattice.cols(), cells - 1}) {
    if (groups.of_cell[corner] >= 0) spreads[groups.of_cell[corner]].has_corner = true;
  }
  return spreads;
}

}  // namespace minpaint::screenshot
