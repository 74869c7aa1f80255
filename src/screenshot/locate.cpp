#include "screenshot/locate.hpp"

#include <algorithm>
#include <cmath>

namespace minpaint::screenshot {
namespace {

constexpr float kBoldDifference = 90;
constexpr float kSlightDifference = 20;

// A lattice seen from one of its sides: `across` leads away from the side and `along` follows it.
struct SideView {
  SideView(const Surface& surface, const Lattice& lattice, Direction side)
      : upright(side == Direction::upright),
        across(upright ? lattice.x : lattice.y),
        along(upright ? lattice.y : lattice.x),
        length(upright ? surface.width() : surface.height()),
        slack(std::max(lattice.x.pitch < 14 ? 1.0 : 2.0, lattice.x.pitch * 0.05) + lattice.gap / 2) {}

  Point point(double across_line, double along_line) const {
    const Point p{across.at(across_line), along.at(along_line)};
    return upright ? p : Point{p.y, p.x};
  }

  bool upright;
  Axis across;
  Axis along;
  int length;
  double slack;
};

// Whether the outermost cells' edges or colors run on past the side, as when a crop cuts through a row.
bool runs_past(const Surface& surface, const Lattice& lattice, Direction side, int line) {
  const SideView view(surface, lattice, side);
  if (on_border(view.across, line, view.length)) return false;
  const double outward = line == 0 ? -1 : 1;
  const auto color = [&](double along, double out = 0.4) {
    return surface.around(view.point(line + outward * out, along), view.across.pitch / 8);
  };
  int edges = 0;
  int same_colors = 0;
  for (int i = 1; i < view.along.count; ++i) {
    const float edge = edge_along(surface, view.point(line + outward * 0.2, i),
                                  view.point(line + outward * 0.6, i), view.slack);
    // JPEG smears the cells' colors a little way out, but only faintly.
    edges += edge > 0.9 && distance(color(i - 0.5), color(i + 0.5)) > kBoldDifference ? 1 : 0;
    same_colors += distance(color(i - 0.5), color(i - 0.5, -0.3)) < kSlightDifference ? 1 : 0;
  }
  return edges > 0.25 * view.along.count || same_colors > 0.5 * view.along.count;
}

}  // namespace

double merit_of(const Survey& survey, Window window) {
  const Lattice lattice = survey.lattice_of(window);
  const double side =
      lattice.tiling == Tiling::square ? std::min(lattice.x.pitch, lattice.y.pitch) : lattice.y.pitch;
  return survey.score(window) * side * std::log(lattice.x.pitch);
}

bool is_closed(const Surface& surface, const Lattice& lattice, Direction side, int line) {
  const SideView view(surface, lattice, side);
  if (on_border(view.across, line, view.length)) return true;
  double edges = 0;
  for (int i = 0; i < view.along.count; ++i)
    edges += edge_along(surface, view.point(line, i + 0.2), view.point(line, i + 0.8), view.slack);
  return edges > 0.6 * view.along.count;
}

std::vector<Place> cells_at_unsure_sides(const Surface& surface, const Lattice& lattice, bool size_is_known) {
  const auto unsure = [&](Direction side, int line) {
    return (!size_is_known && !is_closed(surface, lattice, side, line)) ||
           runs_past(surface, lattice, side, line);
  };
  const bool top = unsure(Direction::level, 0);
  const bool bottom = unsure(Direction::level, lattice.y.count);
  const bool left = unsure(Direction::upright, 0);
  const bool right = unsure(Direction::upright, lattice.x.count);
  std::vector<Place> cells;
  for (int row = 0; row < lattice.rows(); ++row) {
    for (int col = 0; col < lattice.cols(); ++col) {
      if ((top && row == 0) || (bottom && row == lattice.rows() - 1) || (left && col == 0) ||
          (right && col == lattice.cols() - 1))
        cells.push_back({row, col});
    }
  }
  return cells;
}

}  // namespace minpaint::screenshot
