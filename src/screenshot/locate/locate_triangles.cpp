#include <algorithm>
#include <cmath>

#include "screenshot/games/kami.hpp"
#include "screenshot/locate/locate.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kKnownLayoutFavor = 1.5;

class TriangleFinder {
 public:
  TriangleFinder(const IntegralImage& picture, const TriangleLines& lines, std::optional<Size> size)
      : picture_(picture), lines_(lines), size_(size) {}

  std::optional<Location> find() {
    for (const double pitch : lines_.likely_pitches())
      consider(lines_.refined(lines_.best_phase(pitch, 0, pitch)), 1);
    // A level of large shapes fits a coarser lattice as well as the true one, so the known layout is favored.
    const Size size = size_.value_or(kKami2Size);
    const double pitch = 1.0 * picture_.width() / size.cols;
    if (pitch * kRise * (size.rows - 1.5) < picture_.height())
      consider(lines_.refined(lines_.best_phase(pitch, 0, 1)), kKnownLayoutFavor);
    if (size_) consider({Tiling::triangle, {0, pitch}, {0, picture_.height() / (size.rows - 1.0)}}, 1);
    return best_;
  }

 private:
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
    best_ = {evidence.lattice_of(*window), merit, {}, is_kami ? GameScreen::kami2 : GameScreen::unknown};
    const auto shows = [&](int line) {
      return is_closed(picture_, best_->lattice, Direction::horizontal, line);
    };
    if (!is_kami || (!shows(0) && !shows(window->rows.size())))
      best_->unsure = cells_at_unsure_sides(picture_, best_->lattice, size_.has_value());
  }

  const IntegralImage& picture_;
  const TriangleLines& lines_;
  std::optional<Size> size_;
  std::optional<Location> best_;
};

}  // namespace

std::optional<Location> locate_triangles(const IntegralImage& picture, const TriangleLines& lines,
                                         std::optional<Size> size) {
  return TriangleFinder(picture, lines, size).find();
}

}  // namespace minpaint::screenshot
