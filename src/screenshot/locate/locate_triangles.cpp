#include <algorithm>
#include <cmath>

#include "screenshot/games/kami.hpp"
#include "screenshot/locate/line_fit.hpp"
#include "screenshot/locate/locate.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kRise = definition_of(Tiling::triangle).rise;
constexpr int kTrianglePitchesTried = 4;
constexpr double kLeastTrianglePitch = 12;
constexpr double kKnownLayoutFavor = 1.5;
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

class TriangleFinder {
 public:
  TriangleFinder(const IntegralImage& picture, const Edges& vertical, std::optional<Size> size)
      : picture_(picture),
        vertical_(vertical.profile()),
        falling_(Edges(picture, Direction::falling).profile()),
        rising_(Edges(picture, Direction::rising).profile()),
        size_(size) {}

  std::optional<Location> find() {
    for (const double pitch : likely_pitches()) consider(refined(best_phase(pitch, pitch)), 1);
    // A level of large shapes fits a coarser lattice as well as the true one, so the known layout is favored.
    const Size size = size_.value_or(kKami2Size);
    const double pitch = 1.0 * picture_.width() / size.cols;
    if (pitch * kRise * (size.rows - 1.5) < picture_.height())
      consider(refined(best_phase(pitch, 1)), kKnownLayoutFavor);
    if (size_) consider({Tiling::triangle, {0, pitch}, {0, picture_.height() / (size.rows - 1.0)}}, 1);
    return best_;
  }

 private:
  std::vector<double> likely_pitches() const {
    const int longer = std::max(picture_.width(), picture_.height());
    const std::vector<double> pitches = pitches_within(longer, kLeastTrianglePitch, picture_.width() / 2.0);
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
  double fit(const Lattice& lattice) const {
    const double corner = lattice.y.at(1);
    const double spacing = 2 * lattice.y.pitch;
    return edges_every(vertical_, lattice.x.start, lattice.x.pitch) +
           edges_every(falling_, corner - lattice.x.start * kRise, spacing) +
           edges_every(rising_, corner + lattice.x.start * kRise, spacing);
  }

  Lattice best_of(const std::vector<Lattice>& lattices) const {
    std::vector<double> fits(lattices.size());
    std::ranges::transform(lattices, fits.begin(), [&](const Lattice& lattice) { return fit(lattice); });
    return lattices[std::ranges::max_element(fits) - fits.begin()];
  }

  Lattice best_phase(double pitch, double x_range) const {
    std::vector<Lattice> tried;
    for (int x = 0; x < x_range; ++x) {
      for (int y = 0; y < 2 * pitch * kRise; ++y) tried.push_back(equilateral(x, y, pitch));
    }
    return best_of(tried);
  }

  Lattice refined(const Lattice& rough) const {
    const double columns = picture_.width() / rough.x.pitch;
    std::vector<Lattice> tried{rough};
    for (int x = -kNudgeAcross; x <= kNudgeAcross; ++x) {
      for (int y = -kNudge; y <= kNudge; ++y) {
        for (int widen = -kNudge; widen <= kNudge; ++widen)
          tried.push_back(equilateral(rough.x.start + x / 2.0, rough.y.start + y / 2.0,
                                      rough.x.pitch + widen / 2.0 / columns));
      }
    }
    return best_of(tried);
  }

  void consider(const Lattice& lattice, double favor) {
    const LatticeEvidence evidence(picture_, lattice);
    const std::optional<Window> free = evidence.best_window();
    const bool is_kami = !size_ && free && looks_like_kami2(picture_, evidence, *free);
    const std::optional<Size> size = is_kami ? kKami2Size : size_;
    const std::optional<Window> window =
        size ? evidence.best_window(Lattice::slot_rows(Tiling::triangle, size->rows), size->cols) : free;
    if (!window) return;
    const double merit = merit_of(evidence, *window) * (size ? favor : 1);
    if (best_ && merit <= best_->merit) return;
    best_ = {evidence.lattice_of(*window), merit, {}, is_kami ? Layout::kami2 : Layout::unknown};
    const auto shows = [&](int line) {
      return is_closed(picture_, best_->lattice, Direction::horizontal, line);
    };
    if (!is_kami || (!shows(0) && !shows(window->rows.size())))
      best_->unsure = cells_at_unsure_sides(picture_, best_->lattice, size_.has_value());
  }

  const IntegralImage& picture_;
  EdgeProfile vertical_;
  EdgeProfile falling_;
  EdgeProfile rising_;
  std::optional<Size> size_;
  std::optional<Location> best_;
};

}  // namespace

std::optional<Location> locate_triangles(const IntegralImage& picture, const Edges& vertical,
                                         std::optional<Size> size) {
  return TriangleFinder(picture, vertical, size).find();
}

}  // namespace minpaint::screenshot
