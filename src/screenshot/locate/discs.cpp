// For games that draw each cell as a disc. Discs have no straight edges, but their rims crowd along the lines between them.
#include "screenshot/locate/discs.hpp"

#include <algorithm>

#include "screenshot/locate/line_fit.hpp"
#include "screenshot/pixels/tolerances.hpp"
#include "screenshot/pixels/waves.hpp"
#include "screenshot/pixels/window.hpp"

namespace minpaint::screenshot {
namespace {

// From a slot's center, in cell widths.
constexpr double kDiscCorner = 0.43;
constexpr double kDiscRing = 0.3;
constexpr float kDiscContrast = 30;  // In sRGB.
constexpr double kLeastDiscPitch = 14;
constexpr double kMostRowStretch = 1.2;
constexpr int kFewestDiscs = 16;
constexpr int kDiscPhases = 6;

}  // namespace

// The background shows in all four corners, and nowhere on a ring round the middle.
bool holds_disc(const IntegralImage& picture, const Lattice& lattice, Place slot) {
  const auto at = [&](double right, double down) {
    return picture.around({lattice.x.at(slot.col + 0.5 + right), lattice.y.at(slot.row + 0.5 + down)}, lattice.x.pitch / 30);
  };
  const ColorVector ground = at(-kDiscCorner, -kDiscCorner);
  for (const auto [right, down] : {Point{1, 1}, Point{-1, 1}, Point{1, -1}, Point{-1, -1}}) {
    const Point diagonal = Point{right, down} * (kDiscRing / std::numbers::sqrt2);
    const Point straight = Point{right + down, down - right} * (kDiscRing / 2);
    if (distance(at(diagonal.x, diagonal.y), ground) < kDiscContrast || distance(at(straight.x, straight.y), ground) < kDiscContrast ||
        distance(at(right * kDiscCorner, down * kDiscCorner), ground) > kLikeColor)
      return false;
  }
  return true;
}

std::vector<Lattice> disc_seeds(const IntegralImage& picture, const std::vector<EdgePoint>& points) {
  std::vector<double> columns(picture.width());
  std::vector<double> rows(picture.height());
  for (const auto& [place, boldness] : points) {
    columns[static_cast<std::size_t>(place.x)] += boldness;
    rows[static_cast<std::size_t>(place.y)] += boldness;
  }
  const auto strongest = [](const std::vector<double>& profile, double least, double most) {
    Axis best{0, least};
    double strength = 0;
    for (const double pitch : pitches_within(static_cast<int>(profile.size()), least, most)) {
      const Wave wave = wave_in(profile, pitch);
      if (std::abs(wave) > strength) best = {-std::arg(wave) / kTurn * pitch, pitch};
      strength = std::max(strength, std::abs(wave));
    }
    return best;
  };
  const Axis found = strongest(columns, kLeastDiscPitch / 2, picture.width() / 4.0);
  std::vector<Lattice> seeds;
  // The strongest wave may be an overtone, and gloss may shift it.
  for (int multiple = 1; multiple <= 3; ++multiple) {
    const double pitch = found.pitch * multiple;
    if (pitch < kLeastDiscPitch) continue;
    const Axis x = multiple == 1 ? found : strongest(columns, pitch, pitch);
    const Axis y = strongest(rows, pitch / kMostRowStretch, pitch * kMostRowStretch);
    Lattice best;
    int most = kFewestDiscs - 1;
    for (const auto [down, right] : Window{{0, kDiscPhases}, {0, kDiscPhases}}.slots()) {
      const Lattice tried{Tiling::square, {x.at(1.0 * right / kDiscPhases - 1), x.pitch}, {y.at(1.0 * down / kDiscPhases - 1), y.pitch}};
      const Window all{{0, static_cast<int>(picture.height() / y.pitch) + 2}, {0, static_cast<int>(picture.width() / x.pitch) + 2}};
      const auto discs = static_cast<int>(std::ranges::count_if(all.slots(), [&](Place slot) { return holds_disc(picture, tried, slot); }));
      if (discs > most) best = tried;
      most = std::max(most, discs);
    }
    if (most >= kFewestDiscs) seeds.push_back(best);
  }
  return seeds;
}

}  // namespace minpaint::screenshot
