#include <algorithm>
#include <cmath>

#include "screenshot/comb.hpp"
#include "screenshot/extent.hpp"
#include "screenshot/locate.hpp"

namespace minpaint::screenshot {
namespace {

constexpr int kPitchesTried = 6;
constexpr double kLeastPitch = 6;

// A comb settles on one edge of each gap. This moves its lines to the middle.
Lattice centered(Axis x, Axis y, const Profile& columns, const Profile& rows) {
  const double x_twin = twin_offset(columns, x);
  const double y_twin = twin_offset(rows, y);
  const double gap = (std::abs(x_twin) + std::abs(y_twin)) / 2;
  if (x_twin == 0 || y_twin == 0 || std::abs(std::abs(x_twin) - gap) > 1 + gap / 4)
    return {Tiling::square, x, y};
  x.start += x_twin / 2;
  y.start += y_twin / 2;
  return {Tiling::square, x, y, gap};
}

Lattice filling(const Surface& surface, Size size) {
  return {Tiling::square,
          {0, 1.0 * surface.width() / size.cols, size.cols},
          {0, 1.0 * surface.height() / size.rows, size.rows}};
}

std::vector<Lattice> seeds_of(const Surface& surface, const Profile& columns, const Profile& rows) {
  const auto [shorter, longer] = std::minmax({surface.width(), surface.height()});
  const std::vector<double> pitches = pitches_within(longer, kLeastPitch, shorter / 2.0 + 1);
  const std::vector<Comb> xs = best_combs(columns, pitches);
  const std::vector<Comb> ys = best_combs(rows, pitches);
  std::vector<double> scores(pitches.size());
  for (std::size_t i = 0; i < pitches.size(); ++i) scores[i] = std::sqrt(xs[i].score * ys[i].score);
  std::vector<Lattice> seeds;
  for (const int i : best_peaks(pitches, scores, kPitchesTried))
    seeds.push_back(centered(xs[i].axis, ys[i].axis, columns, rows));
  if (seeds.empty()) return seeds;

  // Cells need not be as high as they are wide.
  const Axis x = std::ranges::max(xs, {}, &Comb::score).axis;
  const Axis y = std::ranges::max(ys, {}, &Comb::score).axis;
  if (std::max(x.pitch, y.pitch) < 1.8 * std::min(x.pitch, y.pitch))
    seeds.push_back(centered(x, y, columns, rows));
  return seeds;
}

class SquareFinder {
 public:
  SquareFinder(const Surface& surface, const Edges& upright, std::optional<Size> size)
      : surface_(surface), upright_(upright), level_(surface, Direction::level), size_(size) {}

  std::optional<Location> find() {
    for (const Lattice& seed : seeds_of(surface_, upright_.profile(), level_.profile())) consider_near(seed);
    if (size_) consider_near(filling(surface_, *size_));
    if (!best_) return std::nullopt;
    const auto& [survey, window, merit] = *best_;
    const Lattice lattice = survey.lattice_of(window);
    Location location =
        size_ ? Location{.lattice = lattice, .unsure = cells_at_unsure_sides(surface_, lattice, true)}
              : settle_extent(surface_, survey, window);
    location.merit = merit;
    return location;
  }

 private:
  struct Candidate {
    Survey survey;
    Window window;
    double merit;
  };

  std::optional<Lattice> consider(const Lattice& lattice) {
    const Survey survey(surface_, lattice);
    const std::optional<Window> window =
        size_ ? survey.best_window(size_->rows, size_->cols) : survey.best_window();
    if (!window) return std::nullopt;
    const double merit = merit_of(survey, *window);
    if (!best_ || merit > best_->merit) best_ = {survey, *window, merit};
    return survey.lattice_of(*window);
  }

  // The furniture pulls a seed off a little, so it is fitted again to the edges within its own window.
  void consider_near(const Lattice& seed) {
    const std::optional<Lattice> rough = consider(seed);
    if (!rough) return;
    const Profile columns = upright_.profile(rough->y.start, rough->y.end());
    const Profile rows = level_.profile(rough->x.start, rough->x.end());
    const Lattice fine{Tiling::square, refined(columns, rough->x, seed.gap),
                       refined(rows, rough->y, seed.gap), seed.gap};
    consider(seed.gap == 0 ? centered(fine.x, fine.y, columns, rows) : fine);
  }

  const Surface& surface_;
  const Edges& upright_;
  Edges level_;
  std::optional<Size> size_;
  std::optional<Candidate> best_;
};

}  // namespace

std::optional<Location> locate_squares(const Surface& surface, const Edges& upright,
                                       std::optional<Size> size) {
  return SquareFinder(surface, upright, size).find();
}

}  // namespace minpaint::screenshot
