#include "stencil/check.hpp"

#include <algorithm>

#include "board/adjacency.hpp"
#include "board/palette_builder.hpp"
#include "stencil/zoning.hpp"

namespace minpaint::stencils {
namespace {

struct Painted {
  std::vector<ColorId> color;  // By cell.
  std::vector<int> zone;
};

bool touching_zones_differ(const Board& board, const Painted& painted) {
  const Adjacency adjacency(board);
  bool differ = true;
  for (int cell = 0; cell < std::ssize(painted.color); ++cell) {
    if (painted.color[cell] == kHole) continue;
    adjacency.for_each_neighbor(cell, [&](int next) {
      if (painted.color[next] == painted.color[cell] && painted.zone[next] != painted.zone[cell])
        differ = false;
    });
  }
  return differ;
}

// The color of each zone that has cells, sorted; none if some zone has two.
std::vector<ColorId> zone_colors(const Painted& painted, int zones) {
  std::vector<ColorId> colors(zones, kHole);
  for (std::size_t cell = 0; cell < painted.color.size(); ++cell) {
    if (painted.color[cell] == kHole) continue;
    ColorId& color = colors[painted.zone[cell]];
    if (color != kHole && color != painted.color[cell]) return {};
    color = painted.color[cell];
  }
  std::erase(colors, kHole);
  std::ranges::sort(colors);
  return colors;
}

}  // namespace

bool edits_meet_stencil(const Board& board, const StencilOptions& options, const std::vector<Move>& edits) {
  const Zoning zoning(board, options);
  Painted painted{std::vector<ColorId>(board.cells().size(), kHole), std::vector<int>(board.cells().size())};
  for_each_cell(board, [&](Place place, int color) {
    painted.color[board.index_of(place)] = color;
    painted.zone[board.index_of(place)] = zoning.zone_at(place);
  });
  PaletteBuilder names(board.palette());
  for (const auto& [place, color] : edits) {
    if (!board.contains(place) || board.at(place) == kHole) return false;
    const ColorId id = names.id_of(color);
    if (std::exchange(painted.color[board.index_of(place)], id) == id) return false;
  }

  const std::vector<ColorId> used = zone_colors(painted, zoning.size());
  if (used.empty()) return false;
  if (options.palette) {
    PaletteBuilder allowed(*options.palette);
    const std::size_t size = allowed.colors().size();
    if (std::ranges::any_of(used, [&](ColorId id) { return allowed.id_of(names.colors()[id]) >= size; }))
      return false;
  }
  return options.differ == Differ::all ? std::ranges::adjacent_find(used) == used.end()
                                       : touching_zones_differ(board, painted);
}

}  // namespace minpaint::stencils
