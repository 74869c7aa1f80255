#include "screenshot/locate/locate.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "screenshot/pixels/samples.hpp"
#include "screenshot/pixels/tolerances.hpp"

namespace minpaint::screenshot {
namespace {

constexpr float kBoldDifference = 90;
constexpr float kPlainEdge = 0.9;
// The part of the cells along a side that must show it.
constexpr double kEdgesRunningOn = 0.25;
constexpr double kColorsRunningOn = 0.5;
constexpr double kEdgesClosing = 0.6;
// A side may lie a pixel off its line if cells are small, else two or this part of a cell.
constexpr double kSmallPitch = 14;
constexpr double kMarginShare = 0.1;   // Of a cell: how far out a margin is looked for.
constexpr double kMarginOfSide = 0.8;  // A button may come close to the board.
constexpr int kLeastMarginCells = 5;   // Fewer may have one color by chance.

// A lattice seen from one of its sides: `across` leads away from the side and `along` follows it.
struct SideView {
  SideView(const IntegralImage& picture, const Lattice& lattice, Direction side)
      : vertical(side == Direction::vertical),
        across(vertical ? lattice.x : lattice.y),
        along(vertical ? lattice.y : lattice.x),
        length(vertical ? picture.width() : picture.height()),
        slack(std::max(lattice.x.pitch < kSmallPitch ? 1.0 : 2.0, lattice.x.pitch * kSideSlack) +
              lattice.gap / 2) {}

  Point point(double across_line, double along_line) const {
    const Point p{across.at(across_line), along.at(along_line)};
    return vertical ? p : Point{p.y, p.x};
  }

  bool vertical;
  Axis across;
  Axis along;
  int length;
  double slack;
};

// Whether the outermost cells' edges or colors run on past the side, as when a crop cuts through a row.
bool runs_past(const IntegralImage& picture, const Lattice& lattice, Direction side, int line) {
  const SideView view(picture, lattice, side);
  if (on_border(view.across, line, view.length)) return false;
  const double outward = line == 0 ? -1 : 1;
  const auto color = [&](double along, double out = 0.4) {
    return picture.around(view.point(line + outward * out, along), view.across.pitch / 8);
  };
  int edges = 0;
  int same_colors = 0;
  for (int i = 1; i < view.along.count; ++i) {
    const float edge = edge_along(picture, view.point(line + outward * 0.2, i),
                                  view.point(line + outward * 0.6, i), view.slack);
    // JPEG smears the cells' colors a little way out, but only faintly.
    edges += edge > kPlainEdge && distance(color(i - 0.5), color(i + 0.5)) > kBoldDifference ? 1 : 0;
    same_colors += distance(color(i - 0.5), color(i - 0.5, -0.3)) < kLikeColor ? 1 : 0;
  }
  // Buttons make such edges too. Among squares, drawing the reading back tells the two apart.
  return (lattice.tiling != Tiling::square && edges > kEdgesRunningOn * view.along.count) ||
         same_colors > kColorsRunningOn * view.along.count;
}

// Whether one color, which no cell has, runs right along the side. Nothing past it is a cell.
bool has_margin(const IntegralImage& picture, const Lattice& lattice, Direction side, int line) {
  const SideView view(picture, lattice, side);
  const double outward = line == 0 ? -1 : 1;
  const double out = kMarginShare + (lattice.gap / 2 + 1) / view.across.pitch;
  std::vector<ColorVector> margin;
  margin.reserve(view.along.count);
  for (int i = 0; i < view.along.count; ++i)
    margin.push_back(picture.around(view.point(line + outward * out, i + 0.5), 1));
  const ColorVector color = median(margin);
  if (view.along.count < kLeastMarginCells || share_near(margin, color, kLikeColor) < kMarginOfSide)
    return false;
  return std::ranges::none_of(all_cells(lattice).slots(), [&](Place place) {
    return distance(picture.around(lattice.center(place), lattice.x.pitch / 8), color) < 2 * kLikeColor;
  });
}

}  // namespace

double merit_of(const LatticeEvidence& evidence, Window window) {
  const Lattice lattice = evidence.lattice_of(window);
  const double side = std::min(lattice.x.pitch, lattice.y.pitch);
  return evidence.score(window) * side * std::log(lattice.x.pitch);
}

bool is_closed(const IntegralImage& picture, const Lattice& lattice, Direction side, int line) {
  const SideView view(picture, lattice, side);
  if (on_border(view.across, line, view.length)) return true;
  double edges = 0;
  for (int i = 0; i < view.along.count; ++i)
    edges += edge_along(picture, view.point(line, i + 0.2), view.point(line, i + 0.8), view.slack);
  return edges > kEdgesClosing * view.along.count;
}

std::vector<Place> cells_at_unsure_sides(const IntegralImage& picture, const Lattice& lattice,
                                         bool size_is_known, std::span<const Side> sides) {
  std::vector<Place> cells;
  for (const Side side : sides) {
    const int line = side.is_far ? (side.direction == Direction::vertical ? lattice.x : lattice.y).count : 0;
    const bool is_open = (!size_is_known && !is_closed(picture, lattice, side.direction, line)) ||
                         runs_past(picture, lattice, side.direction, line);
    if (!is_open || (lattice.tiling == Tiling::square && has_margin(picture, lattice, side.direction, line)))
      continue;
    std::ranges::copy(side.outermost(all_cells(lattice)).slots(), std::back_inserter(cells));
  }
  std::ranges::sort(cells, {}, [](Place place) { return std::pair(place.row, place.col); });
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

}  // namespace minpaint::screenshot
