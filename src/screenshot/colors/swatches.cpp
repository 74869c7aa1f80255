#include "screenshot/colors/swatches.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "screenshot/pixels/samples.hpp"
#include "screenshot/pixels/window.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kDotsAcross = 260;  // Along the side of a square of the picture's area.
constexpr double kLeastDotSize = 2;
// In sRGB: between neighboring dots of one shape, and between any of them and their mean.
constexpr float kSmoothStep = 22;
constexpr float kGloss = 75;
constexpr int kLeastDots = 3;  // Across a swatch.
constexpr double kLeastWidthInCells = 0.3;
constexpr double kMostWidthInPicture = 0.4;
constexpr double kMostSwatchElongation = 3.5;
constexpr double kLeastFill = 0.4;  // Of its bounding box. A disc with a label fills about 0.6.
constexpr double kRimDots = 2.5;

// The picture in coarse dots, which smooth away dithering and noise.
class SwatchFinder {
 public:
  SwatchFinder(const IntegralImage& picture, const Lattice& board)
      : picture_(picture),
        dot_(std::max(kLeastDotSize,
                      std::round(std::sqrt(1.0 * picture.width() * picture.height()) / kDotsAcross))),
        rows_(static_cast<int>(picture.height() / dot_)),
        cols_(static_cast<int>(picture.width() / dot_)),
        least_width_(
            std::max(kLeastDots * dot_, kLeastWidthInCells * std::min(board.x.pitch, board.y.pitch))) {
    for (const Place place : Window{{0, rows_}, {0, cols_}}.slots()) {
      const Point center = Point{place.col + 0.5, place.row + 0.5} * dot_;
      colors_.push_back(picture.around(center, dot_ / 2));
      taken_.push_back(center.x > board.x.start && center.x < board.x.start + board.size().x &&
                       center.y > board.y.start && center.y < board.y.start + board.size().y);
    }
  }

  std::vector<Swatch> find() {
    std::vector<Swatch> swatches;
    for (int dot = 0; dot < rows_ * cols_; ++dot) {
      if (taken_[dot]) continue;
      if (const std::optional<Swatch> swatch = swatch_of(take_shape(dot))) swatches.push_back(*swatch);
    }
    return swatches;
  }

 private:
  std::vector<int> take_shape(int seed) {
    std::vector<int> dots{seed};
    taken_[seed] = true;
    ColorVector mean = colors_[seed];
    for (std::size_t next = 0; next < dots.size(); ++next) {
      const int from = dots[next];
      for (const Side side : kSides) {
        const int row = from / cols_ + side.step().row;
        const int col = from % cols_ + side.step().col;
        const int dot = row * cols_ + col;
        if (row < 0 || row >= rows_ || col < 0 || col >= cols_ || taken_[dot] ||
            distance(colors_[dot], colors_[from]) > kSmoothStep || distance(colors_[dot], mean) > kGloss)
          continue;
        taken_[dot] = true;
        dots.push_back(dot);
        mean += (colors_[dot] - mean) * (1.0 / static_cast<double>(dots.size()));
      }
    }
    return dots;
  }

  std::optional<Swatch> swatch_of(const std::vector<int>& dots) const {
    Window box{{rows_, 0}, {cols_, 0}};
    for (const int dot : dots) {
      box.rows = {std::min(box.rows.first, dot / cols_), std::max(box.rows.end, dot / cols_ + 1)};
      box.cols = {std::min(box.cols.first, dot % cols_), std::max(box.cols.end, dot % cols_ + 1)};
    }
    const Point size{box.cols.size() * dot_, box.rows.size() * dot_};
    const auto [shorter, longer] = std::minmax({size.x, size.y});
    if (shorter < least_width_ || longer > kMostSwatchElongation * shorter ||
        longer > kMostWidthInPicture * std::max(picture_.width(), picture_.height()) ||
        static_cast<double>(dots.size()) < kLeastFill * box.rows.size() * box.cols.size())
      return std::nullopt;
    const Point center = Point{box.cols.first * dot_, box.rows.first * dot_} + size * 0.5;
    std::vector<ColorVector> inside(dots.size());
    std::ranges::transform(dots, inside.begin(), [&](int dot) { return colors_[dot]; });
    std::vector<ColorVector> outside;
    for (const int right : {-1, 1}) {
      for (const int down : {-1, 1})
        outside.push_back(picture_.around(
            center + Point{right * (size.x / 2 + kRimDots * dot_), down * (size.y / 2 + kRimDots * dot_)},
            dot_ / 2));
    }
    return Swatch{center, size, median(inside), median(outside)};
  }

  const IntegralImage& picture_;
  double dot_;  // In pixels.
  int rows_;
  int cols_;
  double least_width_;
  std::vector<ColorVector> colors_;
  std::vector<bool> taken_;
};

}  // namespace

std::vector<Swatch> find_swatches(const IntegralImage& picture, const Lattice& board) {
  return SwatchFinder(picture, board).find();
}

}  // namespace minpaint::screenshot
