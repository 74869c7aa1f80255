// A ring round the middle of a crossed-out tile meets four strokes, one in each quarter.
#include "screenshot/cells/crosses.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "screenshot/pixels/polar_color.hpp"
#include "screenshot/pixels/segments.hpp"
#include "screenshot/pixels/tolerances.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kLeastCrossedPitch = 14;
constexpr std::array kRingRadii{0.15, 0.21, 0.27};  // In cell widths.
constexpr double kGroundRadius = 0.33;
constexpr int kRingPoints = 48;
constexpr float kInk = 40;  // In sRGB, from the cell's color.

enum class Sign : std::uint8_t { none, cross, other };

// Between the strokes of any cross.
ColorVector ground_of(const IntegralImage& picture, const CellSample& cell, double width) {
  std::vector<ColorVector> colors;
  for (const double degrees : {0, 90, 180, 270})
    colors.push_back(picture.around(cell.center + heading_at(degrees) * (kGroundRadius * width), width / 20));
  return median(colors);
}

Sign sign_on(const IntegralImage& picture, const CellSample& cell, double width) {
  const ColorVector ground = ground_of(picture, cell, width);
  const auto is_ink = [&](Point offset) {
    return distance(picture.around(cell.center + offset, 0.5), ground) > kInk;
  };
  int crossed_rings = 0;
  int inked = 0;
  for (const double radius : kRingRadii) {
    std::array<int, 4> strokes{};
    bool was_ink = is_ink({radius * width, 0});
    for (int point = 1; point <= kRingPoints; ++point) {
      const bool ink = is_ink(heading_at(360.0 * point / kRingPoints) * (radius * width));
      strokes[(point - 1) * 4 / kRingPoints] += ink && !was_ink ? 1 : 0;
      inked += ink ? 1 : 0;
      was_ink = ink;
    }
    crossed_rings += strokes == std::array{1, 1, 1, 1} && !was_ink && !is_ink({0, radius * width}) ? 1 : 0;
  }
  if (crossed_rings >= 2) return Sign::cross;
  return inked > kRingPoints / 8 ? Sign::other : Sign::none;
}

}  // namespace

void find_crossed_tiles(const IntegralImage& picture, const Lattice& lattice,
                        const std::vector<CellSample>& samples, Holes& holes) {
  if (lattice.x.pitch < kLeastCrossedPitch) return;
  const double width = lattice.x.pitch - lattice.gap;
  std::vector<Sign> signs(samples.size());
  std::ranges::transform(samples, signs.begin(),
                         [&](const CellSample& cell) { return sign_on(picture, cell, width); });
  // A lone cross may be a cursor.
  if (std::ranges::count(signs, Sign::cross) < 2 ||
      std::ranges::count(signs, Sign::other) > std::ranges::count(signs, Sign::none))
    return;
  const ColorVector crossed =
      ground_of(picture, samples[std::ranges::find(signs, Sign::cross) - signs.begin()], width);
  for (std::size_t cell = 0; cell < samples.size(); ++cell) {
    const ColorVector ground = ground_of(picture, samples[cell], width);
    // A cross that is drawn freehand is missed here and there.
    if (signs[cell] == Sign::none || (signs[cell] == Sign::other && distance(ground, crossed) > kSameColor))
      continue;
    holes.is_hole[cell] = true;
    holes.doubtful[cell] = !PolarColor(ground).is_gray();
  }
}

}  // namespace minpaint::screenshot
