#include "screenshot/cells/markers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

#include "screenshot/pixels/tolerances.hpp"
#include "screenshot/pixels/window.hpp"

namespace minpaint::screenshot {
namespace {

// In cell widths.
constexpr double kRimReach = 0.43;
constexpr double kMiddleRadius = 0.08;
constexpr double kMarkerReach = 0.3;
constexpr double kMostOffCenter = 0.1;
constexpr double kRoundRim = 0.92;  // Of the reach of a square one.
// In sRGB.
constexpr float kShadedColor = 50;
constexpr float kMarkerContrast = 80;

// The part of a cell that is another color.
constexpr float kPlainCell = 0.08;
constexpr float kMuchCovered = 0.25;
// The part of a rim that has one color.
constexpr double kPlainRim = 0.8;
constexpr double kClearRim = 0.6;
constexpr double kGlimpseOfRim = 0.3;

constexpr double kLeastMarkerShare = 0.2;  // Of its cell.
constexpr double kMostStretch = 0.25;      // 0 for a disc, 1 for a line.

constexpr double kLeastPlainShare = 0.5;  // Of the cells.
constexpr int kLeastAlike = 2;            // Plain cells, for a color to be one of the board's.

struct RimShape {
  double pixels;  // Between it and the cell's side, at least.
  bool is_round;
};
constexpr std::array<RimShape, 5> kRimShapes{
    {{0.5, false}, {1.5, false}, {2.5, false}, {1.5, true}, {2.5, true}}};

Point tile_size(const Lattice& lattice) {
  return {lattice.x.pitch - lattice.gap, lattice.y.pitch - lattice.gap};
}

// Five points to a side, from -1 to 1.
std::vector<Point> unit_grid() {
  std::vector<Point> points;
  for (int down = -2; down <= 2; ++down) {
    for (int right = -2; right <= 2; ++right) points.push_back({right / 2.0, down / 2.0});
  }
  return points;
}

struct RimColor {
  ColorVector seen;
  ColorVector known;  // The nearest of the board's colors.
};

// Each cell's rim: as far out as most cells still show their own color.
class Rims {
 public:
  // Nothing if every cell bears a label.
  static std::optional<Rims> find(const IntegralImage& picture, const Lattice& lattice,
                                  const std::vector<CellSample>& samples, float most_mixed) {
    for (const auto [pixels, is_round] : kRimShapes) {
      const auto reach = [&](double width) { return std::min(width * kRimReach, width / 2 - pixels); };
      const Rims rims(picture, {reach(tile_size(lattice).x), reach(tile_size(lattice).y)}, is_round);
      const auto plain = std::ranges::count_if(samples, [&](const CellSample& cell) {
        return cell.mixed_share <= most_mixed &&
               share_near(rims.of(cell), cell.srgb, kShadedColor) > kPlainRim;
      });
      if (static_cast<double>(plain) > kLeastPlainShare * static_cast<double>(samples.size())) return rims;
    }
    return std::nullopt;
  }

  // Which of `colors` the cell's rim plainly has. A marker with a glow leaves only the corners.
  std::optional<RimColor> color_of(const CellSample& cell, const std::vector<ColorVector>& colors) const {
    for (const std::vector<ColorVector>& seen : {of(cell), corners_of(cell)}) {
      const ColorVector usual = median(seen);
      const ColorVector nearest =
          std::ranges::min(colors, {}, [&](ColorVector color) { return distance(color, usual); });
      if (share_near(seen, nearest, kShadedColor) > kClearRim) return RimColor{usual, nearest};
    }
    return std::nullopt;
  }

  // Which of `colors` shows the most on a rim that is partly covered, if any does.
  std::optional<ColorVector> commonest_of(const CellSample& cell,
                                          const std::vector<ColorVector>& colors) const {
    const std::vector<ColorVector> rim = of(cell);
    const auto share = [&](ColorVector color) { return share_near(rim, color, kMarkerContrast); };
    const ColorVector commonest = std::ranges::max(colors, {}, share);
    return share(commonest) > kGlimpseOfRim ? std::optional(commonest) : std::nullopt;
  }

 private:
  Rims(const IntegralImage& picture, Point reach, bool is_round)
      : picture_(&picture), reach_(reach), is_round_(is_round) {}

  ColorVector at(const CellSample& cell, Point unit) const {
    if (is_round_) unit = unit * (kRoundRim / std::hypot(unit.x, unit.y));
    return picture_->around(cell.center + Point{unit.x * reach_.x, unit.y * reach_.y}, 0.5);
  }
  std::vector<ColorVector> of(const CellSample& cell) const {
    std::vector<ColorVector> rim;
    for (const Point unit : unit_grid()) {
      if (std::max(std::abs(unit.x), std::abs(unit.y)) == 1) rim.push_back(at(cell, unit));
    }
    return rim;
  }
  std::vector<ColorVector> corners_of(const CellSample& cell) const {
    return {at(cell, {-1, -1}), at(cell, {1, -1}), at(cell, {-1, 1}), at(cell, {1, 1})};
  }

  const IntegralImage* picture_;
  Point reach_;
  bool is_round_;
};

// A pointer or a cursor lies anywhere on a cell; a marker is drawn round its middle.
bool has_centered_marker(const IntegralImage& picture, const Lattice& lattice, const CellSample& cell) {
  const Point size = tile_size(lattice);
  Point sum;
  int count = 0;
  for (const auto [x, y] : unit_grid()) {
    const Point point = cell.center + Point{x * size.x, y * size.y} * kMarkerReach;
    if (distance(picture.around(point, size.x * kMiddleRadius), cell.srgb) < kMarkerContrast) continue;
    sum = sum + Point{x, y} * kMarkerReach;
    ++count;
  }
  return count > 0 && std::hypot(sum.x, sum.y) < kMostOffCenter * count;
}

// A cursor is thin or long, and a touch is round. A game's marker is a star, a diamond or the like.
bool has_shape_of_marker(const IntegralImage& picture, const Lattice& lattice, const CellSample& cell) {
  constexpr int kReach = 10;  // Points to each side of the middle.
  constexpr int kSpokes = 24;
  const double step = tile_size(lattice).x * kRimReach / kReach;
  const auto is_covered = [&](Point offset) {
    return distance(picture.around(cell.center + offset * step, 0.5), cell.srgb) > kMarkerContrast;
  };
  std::vector<Point> covered;
  Point middle;
  for (const auto [row, col] : Window{{-kReach, kReach + 1}, {-kReach, kReach + 1}}.slots()) {
    if (is_covered({1.0 * col, 1.0 * row})) covered.push_back({1.0 * col, 1.0 * row});
  }
  const auto count = static_cast<double>(covered.size());
  for (const Point point : covered) middle = middle + point * (1 / count);
  std::complex<double> stretch;
  double spread = 0;
  for (const Point point : covered) {
    const std::complex<double> offset(point.x - middle.x, point.y - middle.y);
    stretch += offset * offset;
    spread += std::norm(offset);
  }
  if (count < kLeastMarkerShare * 4 * kReach * kReach || std::abs(stretch) > kMostStretch * spread)
    return false;
  int broken_rings = 0;
  for (int radius = 1; radius <= kReach; ++radius) {
    int spokes = 0;
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
      const double angle = 2 * std::numbers::pi * spoke / kSpokes;
      spokes += is_covered(middle + Point{std::cos(angle), std::sin(angle)} * radius) ? 1 : 0;
    }
    if (radius == 1 && spokes < kSpokes) return false;
    broken_rings += spokes > kSpokes / 6 && spokes < kSpokes - kSpokes / 6 ? 1 : 0;
  }
  return broken_rings > 1;
}

// The colors that recur among the cells with nothing on them.
std::vector<ColorVector> plain_colors(const std::vector<CellSample>& samples, float most_mixed) {
  std::vector<ColorVector> colors;
  std::vector<int> counts;
  for (const CellSample& sample : samples) {
    if (sample.mixed_share > most_mixed) continue;
    const auto known = std::ranges::find_if(
        colors, [&](ColorVector color) { return distance(color, sample.srgb) < kSameColor; });
    if (known != colors.end()) {
      ++counts[known - colors.begin()];
    } else {
      colors.push_back(sample.srgb);
      counts.push_back(1);
    }
  }
  std::vector<ColorVector> recurring;
  for (std::size_t i = 0; i < colors.size(); ++i) {
    if (counts[i] >= kLeastAlike) recurring.push_back(colors[i]);
  }
  return recurring;
}

// Returns whether something lies on the cell, and its rim has settled its color. A guess counts as wholly
// mixed, which puts it in doubt.
bool uncover(CellSample& cell, const Rims& rims, const std::vector<ColorVector>& colors, float most_mixed) {
  const bool has_known_color = share_near(colors, cell.srgb, kSameColor) > 0;
  const bool is_mixed = cell.mixed_share > most_mixed;
  if (has_known_color && !is_mixed) return false;
  if (const std::optional<RimColor> rim = rims.color_of(cell, colors)) {
    const float change = distance(cell.srgb, rim->known);
    // In a small cell, JPEG tints the rim with the neighbors' colors.
    const float least_change = has_known_color || !is_mixed ? kMarkerContrast : kSameColor;
    if (change > least_change && 2 * distance(rim->seen, rim->known) < change) {
      cell.srgb = rim->known;
      // A box drawn round a cell looks just like a large marker, if both have colors of the board.
      cell.mixed_share = has_known_color ? 1 : 0;
      return !has_known_color;
    }
    if (is_mixed && change < kShadedColor) {
      cell.mixed_share = 0;
      return true;
    }
  }
  if (has_known_color || cell.mixed_share <= kMuchCovered) return false;
  if (const std::optional<ColorVector> guess = rims.commonest_of(cell, colors)) {
    cell.srgb = *guess;
    cell.mixed_share = 1;
  }
  return false;
}

}  // namespace

std::optional<StartMarker> see_past_markers(const IntegralImage& picture, const Lattice& lattice,
                                            const std::vector<bool>& is_backdrop,
                                            std::vector<CellSample>& samples) {
  // The background shows in the corners of round tiles.
  std::vector<float> shares(samples.size());
  std::ranges::transform(samples, shares.begin(), &CellSample::mixed_share);
  const float plain = std::min(median(std::move(shares)) + kPlainCell, kMuchCovered);
  const std::vector<ColorVector> colors = plain_colors(samples, plain);
  const std::optional<Rims> rims = Rims::find(picture, lattice, samples, plain);
  if (colors.empty() || !rims) return std::nullopt;
  std::vector<Place> marked;
  for (int index = 0; index < std::ssize(samples); ++index) {
    CellSample& cell = samples[index];
    if (cell.is_clear || is_backdrop[index]) continue;
    const ColorVector before = cell.srgb;
    if (uncover(cell, *rims, colors, plain) && has_centered_marker(picture, lattice, cell))
      marked.push_back({index / lattice.cols(), index % lattice.cols()});
    if (distance(cell.srgb, before) > 0)
      cell.seen_at =
          std::ranges::min(samples, {}, [&](const CellSample& other) {
            return &other == &cell || other.seen_at ? kMarkerContrast : distance(other.srgb, cell.srgb);
          }).center;
  }
  if (marked.size() != 1) return std::nullopt;
  const auto [row, col] = marked.front();
  return StartMarker{{row, col}, has_shape_of_marker(picture, lattice, samples[row * lattice.cols() + col])};
}

}  // namespace minpaint::screenshot
