#include "screenshot/locate/lattice_evidence.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "screenshot/pixels/edges.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kSliver = 0.2;     // The part of a cell that a careless crop may add or take.
constexpr double kSlotCost = 0.01;  // Keeps blank slots out of a window unless an edge lies beyond them.
constexpr double kMixtureCost = 1.5;
constexpr float kBoldStep = 30;
// Differences of color within a cell, in sRGB steps: up to the first is texture or shading.
constexpr float kShading = 30;
constexpr float kPlainMixture = 80;
constexpr double kTinyPitch = 10;  // Below it, an edge must lie right on its line.
// In cell widths.
constexpr double kInnerSideSlack = 0.025;
constexpr double kWellInside = 0.3;
constexpr double kCornerReach = 0.27;

Axis continued(const Axis& axis, int length) {
  const double first = std::ceil(-axis.start / axis.pitch - kSliver);
  const double last = std::floor((length - axis.start) / axis.pitch + kSliver);
  return {axis.at(first), axis.pitch, std::max(0, static_cast<int>(last - first))};
}

template <std::size_t Count>
float mixture_of(const std::array<ColorVector, Count>& colors) {
  float widest = 0;
  for (std::size_t i = 0; i < Count; ++i) {
    for (std::size_t j = 0; j < i; ++j) widest = std::max(widest, distance(colors[i], colors[j]));
  }
  return std::clamp((widest - kShading) / (kPlainMixture - kShading), 0.0F, 1.0F);
}

float strongest_step(const IntegralImage& picture, Point from, Point to, int slack) {
  const Point across = from.x == to.x ? Point{1, 0} : Point{0, 1};
  const auto line = [&](int offset) {
    return picture.mean(from + across * offset, to + across * (offset + 1));
  };
  std::array<ColorVector, 4> lines{ColorVector{}, line(-slack - 2), line(-slack - 1), line(-slack)};
  float strongest = 0;
  for (int offset = -slack; offset <= slack; ++offset) {
    lines = {lines[1], lines[2], lines[3], line(offset + 1)};
    strongest = std::max(strongest, step_across(lines[0], lines[1], lines[2], lines[3]));
  }
  return strongest;
}

// The edge must show in both halves of the line.
float step_along(const IntegralImage& picture, Point from, Point to, double slack) {
  ReadingWatch::step(16);
  const Point middle = (from + to) * 0.5;
  const auto reach = static_cast<int>(std::lround(slack));
  return std::min(strongest_step(picture, from, middle, reach), strongest_step(picture, middle, to, reach));
}

}  // namespace

float edge_along(const IntegralImage& picture, Point from, Point to, double slack) {
  return edge_weight(step_along(picture, from, to, slack));
}

bool on_border(const Axis& axis, int line, double length) {
  return std::min(std::abs(axis.at(line)), std::abs(axis.at(line) - length)) <= kSliver * axis.pitch;
}

LatticeEvidence::LatticeEvidence(const IntegralImage& picture, const Lattice& seed)
    : lattice_{seed.tiling, continued(seed.x, picture.width()), continued(seed.y, picture.height()),
               seed.gap},
      size_{static_cast<double>(picture.width()), static_cast<double>(picture.height())} {
  const auto& [tiling, x, y, gap, is_transposed] = lattice_;
  parity_ = std::abs(std::lround((seed.x.start - x.start) / x.pitch) +
                     std::lround((seed.y.start - y.start) / y.pitch)) %
            2;
  for (auto* table : {&left_, &above_, &mixture_, &slant_}) table->resize(index(y.count + 1, 0));
  for (int row = 0; row <= y.count; ++row) {
    for (int col = 0; col <= x.count; ++col) {
      measure_sides(picture, row, col);
      if (row == y.count || col == x.count) continue;
      slots_are_cells() ? measure_square(picture, row, col) : measure_triangles(picture, row, col);
    }
  }
  sum_columns();
}

void LatticeEvidence::measure_sides(const IntegralImage& picture, int row, int col) {
  const auto& [tiling, x, y, gap, is_transposed] = lattice_;
  const double slack = std::max(x.pitch < kTinyPitch ? 0.0 : 1.0, x.pitch * kInnerSideSlack);
  const auto edge = [&](Point from, Point to, Point across, double pitch) {
    const auto step = [&](double aside) {
      return step_along(picture, from + across * aside, to + across * aside, slack);
    };
    // The edge of the tile on either side of a gap will do.
    const float on_line =
        lattice_.gap == 0 ? step(0) : std::max(step(-lattice_.gap / 2), step(lattice_.gap / 2));
    // Grain and dithering make steps everywhere, so the line is measured against the cells beside it.
    const double inside = std::max(3.0, pitch * kWellInside);
    const auto [calmer, rougher] = std::minmax({step(-inside), step(inside)});
    if (on_line > calmer + kBoldStep) return 1.0F;
    return edge_weight(on_line - rougher) - edge_weight(std::min(rougher, 2 * calmer) - on_line);
  };
  if (row < y.count)
    left_[index(row, col)] =
        edge({x.at(col), y.at(row + 0.2)}, {x.at(col), y.at(row + 0.8)}, {1, 0}, x.pitch);
  if (col < x.count)
    above_[index(row, col)] =
        edge({x.at(col + 0.2), y.at(row)}, {x.at(col + 0.8), y.at(row)}, {0, 1}, y.pitch);
}

// The middle is left out, since games put letters and markers there.
void LatticeEvidence::measure_square(const IntegralImage& picture, int row, int col) {
  const auto& [tiling, x, y, gap, is_transposed] = lattice_;
  const Point center{x.at(col + 0.5), y.at(row + 0.5)};
  const Point reach = Point{x.pitch - gap, y.pitch - gap} * kCornerReach;
  const auto corner = [&](int right, int down) {
    return picture.around(center + Point{reach.x * right, reach.y * down}, std::min(reach.x, reach.y) * 0.35);
  };
  mixture_[index(row, col)] =
      mixture_of(std::array{corner(-1, -1), corner(1, -1), corner(-1, 1), corner(1, 1)});
}

void LatticeEvidence::measure_triangles(const IntegralImage& picture, int row, int col) {
  const bool mirrored = (row + col) % 2 != parity_;
  // In a slot one unit wide and high, the upper triangle is where u + v < 1.
  const auto at = [&](double u, double v) {
    return picture.around({lattice_.x.at(col + (mirrored ? 1 - u : u)), lattice_.y.at(row + v)},
                          lattice_.y.pitch * 0.07);
  };
  const std::array upper{at(0.12, 0.18), at(0.55, 0.18), at(0.12, 0.6)};
  const std::array lower{at(0.88, 0.82), at(0.88, 0.4), at(0.45, 0.82)};
  mixture_[index(row, col)] = std::max(mixture_of(upper), mixture_of(lower));
  const auto across = [&](double u) { return distance(at(u, 0.78 - u), at(u, 1.22 - u)); };
  slant_[index(row, col)] = edge_weight(std::min({across(0.35), across(0.5), across(0.65)}) / 2);
}

// Triangles have no horizontal sides but those of the board itself.
void LatticeEvidence::sum_columns() {
  const double horizontal_worth = slots_are_cells() ? 1 : -1;
  left_sums_.resize(left_.size());
  slot_sums_.resize(left_.size());
  for (int row = 0; row < lattice_.y.count; ++row) {
    for (int col = 0; col <= lattice_.x.count; ++col) {
      const double slot = horizontal_worth * above(row, col) + 2 * slant(row, col) -
                          kMixtureCost * mixture(row, col) - kSlotCost;
      left_sums_[index(row + 1, col)] = left_sums_[index(row, col)] + left(row, col);
      slot_sums_[index(row + 1, col)] = slot_sums_[index(row, col)] + slot;
    }
  }
}

// The slots of one column, with their right sides, top and bottom.
double LatticeEvidence::column_score(Span rows, int col) const {
  const double top_unsummed = slots_are_cells() ? 0 : 2 * above(rows.first, col);
  return slot_sums_[index(rows.end, col)] - slot_sums_[index(rows.first, col)] + top_unsummed +
         above(rows.end, col) + left_score(rows, col + 1);
}

double LatticeEvidence::mean_edge_within(Window window) const {
  double sum = 0;
  for (int row = window.rows.first; row < window.rows.end; ++row) {
    for (int col = window.cols.first; col < window.cols.end; ++col)
      sum += (col > window.cols.first ? left(row, col) : 0) + (row > window.rows.first ? above(row, col) : 0);
  }
  return sum / (2 * window.rows.size() * window.cols.size() - window.rows.size() - window.cols.size());
}

double LatticeEvidence::score(Window window) const {
  double sum = left_score(window.rows, window.cols.first);
  for (int col = window.cols.first; col < window.cols.end; ++col) sum += column_score(window.rows, col);
  return sum;
}

std::optional<Window> LatticeEvidence::best_window() const {
  std::optional<Window> best;
  double most = 0;
  for (int top = 0; top < lattice_.y.count; ++top) {
    for (int bottom = top + 2; bottom <= lattice_.y.count; ++bottom) {
      Window window{{top, bottom}, {}};
      double sum = std::numeric_limits<double>::lowest();
      for (int col = 0; col < lattice_.x.count; ++col) {
        const double fresh = left_score(window.rows, col);
        if (fresh >= sum && starts_right({window.rows, {col, col}})) {
          sum = fresh;
          window.cols.first = col;
        }
        sum += column_score(window.rows, col);
        window.cols.end = col + 1;
        if (sum <= most || window.cols.size() < 2) continue;
        most = sum;
        best = window;
      }
    }
  }
  return best;
}

std::optional<Window> LatticeEvidence::best_window(int rows, int cols) const {
  const auto borders = [](const Axis& axis, Span span, double length) {
    return (on_border(axis, span.first, length) ? 1 : 0) + (on_border(axis, span.end, length) ? 1 : 0);
  };
  std::optional<Window> best;
  double most = 0;
  for (int top = 0; top + rows <= lattice_.y.count; ++top) {
    for (int first = 0; first + cols <= lattice_.x.count; ++first) {
      const Window window{{top, top + rows}, {first, first + cols}};
      const double sum = score(window) + cols * borders(lattice_.y, window.rows, size_.y) +
                         rows * borders(lattice_.x, window.cols, size_.x);
      if (!starts_right(window) || (best && sum <= most)) continue;
      most = sum;
      best = window;
    }
  }
  return best;
}

bool LatticeEvidence::starts_right(Window window) const {
  return !definition_of(lattice_.tiling).alternates_in_row ||
         (window.rows.first + window.cols.first) % 2 == parity_;
}

Window LatticeEvidence::window_of(const Lattice& part) const {
  const auto span = [](const Axis& all, const Axis& axis) {
    const auto first = static_cast<int>(std::lround((axis.start - all.start) / all.pitch));
    return Span{std::clamp(first, 0, all.count), std::clamp(first + axis.count, 0, all.count)};
  };
  return {span(lattice_.y, part.y), span(lattice_.x, part.x)};
}

Lattice LatticeEvidence::lattice_of(Window window) const {
  return part_of(lattice_, window);
}

}  // namespace minpaint::screenshot
