// For pictures whose lines run in directions that are not known beforehand: photographs, and hexagons. The
// crests of the color gradient are found to a fraction of a pixel, and joined for as long as they run
// straight.
#include "screenshot/pixels/segments.hpp"

#include <algorithm>
#include <complex>
#include <optional>

#include "screenshot/pixels/window.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr float kLeastGradient = 5;  // In sRGB steps a pixel.
constexpr float kBoldGradient = 36;
constexpr float kLeastAlignment = 0.8;  // The cosine of twice the angle between a crest and its segment.
constexpr std::size_t kLeastCrests = 6;
constexpr double kMostWobble = 0.6;  // In pixels.

// Directions are squared as complex numbers, so that the two ways along a line are one.
using Slant = std::complex<float>;

struct Crest {
  Point place;
  Place pixel;
  Slant across;
  float gradient;
  bool is_taken = false;
};

double boldness_of(double gradient) {
  return std::min(1.0, gradient * gradient / (kBoldGradient * kBoldGradient));
}

class SegmentFinder {
 public:
  explicit SegmentFinder(const IntegralImage& picture)
      : width_(picture.width()), height_(picture.height()), crest_at_(width_ * height_, -1) {
    find_crests(gradients_of(picture));
  }

  Contours find() {
    Contours contours;
    for (int seed = 0; seed < std::ssize(crests_); ++seed) {
      contours.points.push_back({crests_[seed].place, boldness_of(crests_[seed].gradient)});
      if (crests_[seed].is_taken) continue;
      if (const std::optional<EdgeSegment> segment = segment_of(take_run(seed)))
        contours.segments.push_back(*segment);
    }
    return contours;
  }

 private:
  struct Gradient {
    float size = 0;
    Slant across;
  };

  std::vector<Gradient> gradients_of(const IntegralImage& picture) const {
    std::vector<Gradient> gradients(crest_at_.size());
    std::array<std::vector<ColorVector>, 3> rows;  // Blurred, which evens out the stairs of a slanted edge.
    for (int y = 1; y + 1 < height_; ++y) {
      ReadingWatch::step(width_);
      std::ranges::rotate(rows, rows.begin() + 1);
      rows[2] = picture.blurred_row(y);
      const auto& [above, level, below] = rows;
      for (int x = 2; y > 2 && x + 2 < width_; ++x) {
        const ColorVector dx = level[x + 1] - level[x - 1];
        const ColorVector dy = below[x] - above[x];
        const float squared = (dot(dx, dx) + dot(dy, dy)) / 4;
        if (squared > kLeastGradient * kLeastGradient / 2)
          gradients[(y - 1) * width_ + x] = {std::sqrt(squared),
                                             {dot(dx, dx) - dot(dy, dy), 2 * dot(dx, dy)}};
      }
    }
    return gradients;
  }

  void find_crests(const std::vector<Gradient>& gradients) {
    for (int at = 0; at < std::ssize(gradients); ++at) {
      const auto [size, across] = gradients[at];
      if (size < kLeastGradient) continue;
      const bool is_steep = across.real() > 0;
      const float before = gradients[at - (is_steep ? 1 : width_)].size;
      const float after = gradients[at + (is_steep ? 1 : width_)].size;
      if (size <= before || size < after || std::norm(across) == 0) continue;
      const double shift = (after - before) / (2 * (2 * size - before - after));
      const Place pixel{at / width_, at % width_};
      crest_at_[at] = static_cast<int>(crests_.size());
      crests_.push_back({{pixel.col + 0.5 + (is_steep ? shift : 0), pixel.row + 0.5 + (is_steep ? 0 : shift)},
                         pixel,
                         across / std::sqrt(std::norm(across)),
                         size});
    }
  }

  std::vector<int> take_run(int seed) {
    std::vector<int> run{seed};
    crests_[seed].is_taken = true;
    Slant sum = crests_[seed].across;
    for (std::size_t i = 0; i < run.size(); ++i) {
      const Place from = crests_[run[i]].pixel;
      for (int near = 0; near < 9; ++near) {
        const int next = crest_at_[(from.row + near / 3 - 1) * width_ + from.col + near % 3 - 1];
        if (next < 0 || crests_[next].is_taken) continue;
        const Slant across = crests_[next].across;
        if (across.real() * sum.real() + across.imag() * sum.imag() <
            kLeastAlignment * std::sqrt(std::norm(sum)))
          continue;
        crests_[next].is_taken = true;
        sum += across;
        run.push_back(next);
      }
    }
    return run;
  }

  std::optional<EdgeSegment> segment_of(const std::vector<int>& run) const {
    if (run.size() < kLeastCrests) return std::nullopt;
    const double each = 1.0 / static_cast<double>(run.size());
    Point center;
    double gradient = 0;
    for (const int crest : run) {
      center = center + crests_[crest].place * each;
      gradient += crests_[crest].gradient * each;
    }
    std::complex<double> stretch;
    double spread = 0;
    for (const int crest : run) {
      const std::complex<double> offset(crests_[crest].place.x - center.x, crests_[crest].place.y - center.y);
      stretch += offset * offset * each;
      spread += std::norm(offset) * each;
    }
    if (spread - std::abs(stretch) > 2 * kMostWobble * kMostWobble) return std::nullopt;
    const double angle = std::arg(stretch) / 2;
    return EdgeSegment{
        center, {std::cos(angle), std::sin(angle)}, std::sqrt(12 * spread + 1), boldness_of(gradient)};
  }

  int width_;
  int height_;
  std::vector<int> crest_at_;  // For each pixel.
  std::vector<Crest> crests_;
};

}  // namespace

Contours find_contours(const IntegralImage& picture) {
  return SegmentFinder(picture).find();
}

}  // namespace minpaint::screenshot
