#include "screenshot/locate/triangle_lines.hpp"

#include <algorithm>
#include <cmath>

#include "screenshot/locate/line_fit.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr int kTrianglePitchesTried = 4;
constexpr double kLeastTrianglePitch = 12;
// How far a lattice is nudged to fit, in half pixels.
constexpr int kNudgeAcross = 4;
constexpr int kNudge = 6;

Lattice equilateral(double x, double y, double pitch) {
  return {Tiling::triangle, {x, pitch}, {y, pitch * kRise}};
}

// The edges on all the lines of a profile that are a multiple of `pitch` from `line`.
double edges_every(const EdgeProfile& profile, double line, double pitch) {
  const double first = line - std::floor((line - profile.first()) / pitch) * pitch;
  return edges_on(profile, {first, pitch, static_cast<int>((profile.end() - first) / pitch)});
}

}  // namespace

TriangleLines::TriangleLines(const IntegralImage& picture, const Edges& vertical)
    : width_(picture.width()),
      height_(picture.height()),
      vertical_(vertical.profile()),
      falling_(Edges(picture, Direction::falling).profile()),
      rising_(Edges(picture, Direction::rising).profile()) {}

std::vector<double> TriangleLines::likely_pitches() const {
  const int longer = std::max(width_, height_);
  const std::vector<double> pitches = pitches_within(longer, kLeastTrianglePitch, width_ / 2.0);
  std::vector<double> spacings = pitches;
  for (double& spacing : spacings) spacing *= 2 * kRise;
  const std::vector<LineFit> vertical = best_line_fits(vertical_, pitches);
  const std::vector<LineFit> falling = best_line_fits(falling_, spacings);
  const std::vector<LineFit> rising = best_line_fits(rising_, spacings);
  std::vector<double> scores(pitches.size());
  for (std::size_t i = 0; i < pitches.size(); ++i)
    scores[i] = vertical[i].score * (falling[i].score + rising[i].score);
  std::vector<double> likely;
  for (const int i : best_peaks(pitches, scores, kTrianglePitchesTried)) likely.push_back(pitches[i]);
  return likely;
}

// Three families of lines meet at the lower corner of cell (0, 0).
double TriangleLines::fit(const Lattice& lattice) const {
  const double corner = lattice.y.at(1);
  const double spacing = 2 * lattice.y.pitch;
  return edges_every(vertical_, lattice.x.start, lattice.x.pitch) +
         edges_every(falling_, corner - lattice.x.start * kRise, spacing) +
         edges_every(rising_, corner + lattice.x.start * kRise, spacing);
}

Lattice TriangleLines::best_of(const std::vector<Lattice>& lattices) const {
  ReadingWatch::step(lattices.size());
  std::vector<double> fits(lattices.size());
  std::ranges::transform(lattices, fits.begin(), [&](const Lattice& lattice) { return fit(lattice); });
  return lattices[std::ranges::max_element(fits) - fits.begin()];
}

Lattice TriangleLines::best_phase(double pitch, double left, double leeway) const {
  std::vector<Lattice> tried;
  for (int x = 0; x < leeway; ++x) {
    for (int y = 0; y < 2 * pitch * kRise; ++y) tried.push_back(equilateral(left + x, y, pitch));
  }
  return best_of(tried);
}

Lattice TriangleLines::refined(const Lattice& rough) const {
  const double columns = width_ / rough.x.pitch;
  std::vector<Lattice> tried{rough};
  for (int x = -kNudgeAcross; x <= kNudgeAcross; ++x) {
    for (int y = -kNudge; y <= kNudge; ++y) {
      for (int widen = -kNudge; widen <= kNudge; ++widen)
        tried.push_back(equilateral(rough.x.start + x / 2.0, rough.y.start + y / 2.0,
                                    rough.x.pitch + widen / 2.0 / columns));
    }
  }
  // A size can ask for cells that a nudge shrinks to nothing.
  std::erase_if(tried, [&](const Lattice& lattice) { return lattice.x.pitch < rough.x.pitch / 2; });
  return best_of(tried);
}

}  // namespace minpaint::screenshot
