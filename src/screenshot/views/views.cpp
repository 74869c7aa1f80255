#include "screenshot/views/views.hpp"

#include <algorithm>
#include <cmath>

#include "screenshot/pixels/tolerances.hpp"
#include "screenshot/pixels/window.hpp"
#include "screenshot/views/straighten.hpp"

namespace minpaint::screenshot {
namespace {

// The sizes of views, in pixels.
constexpr double kWorkingPixels = 1.5e6;
constexpr double kWorkingSide = 4096;
constexpr double kPhotographPixels = 0.6e6;  // A camera blurs edges, and shrinking sharpens them again.
constexpr double kMostFinePixels = 4e6;

// In pixels.
constexpr double kLeastBend = 1;
constexpr double kSlightBend = 3;  // The picture may be read as it is.

constexpr double kLikelyGain = 1.3;
constexpr double kSureGain = 4;
constexpr double kMarginOfScreen = 0.05;
constexpr int kBusyTile = 16;

double scale_for(Box box, double pixels) {
  return std::max({1.0, std::sqrt(1.0 * box.width * box.height / pixels),
                   std::max(box.width, box.height) / kWorkingSide});
}

Box grown(Box box, int margin) {
  return {box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

Projection to_screen_of(const View& view) {
  return Projection::scaling({view.scale, view.scale}, {1.0 * view.area.x, 1.0 * view.area.y});
}

Lattice scaled(const Lattice& lattice, const Projection& scaling) {
  const auto& [tiling, x, y, gap, is_transposed] = lattice;
  const Point start = lattice.turned(scaling(lattice.top_left()));
  const double factor = scaling.matrix[0];
  return {tiling,
          {start.x, x.pitch * factor, x.count},
          {start.y, y.pitch * factor, y.count},
          gap * factor,
          is_transposed};
}

std::vector<View> straightened_views(const View& plain, const Straightening& straightening) {
  const Projection enlarged = Projection::scaling({plain.scale, plain.scale});
  const Projection to_picture = to_screen_of(plain) * (enlarged * straightening.to_screen).inverse();
  const Box lines = box_around(straightening.lines, enlarged);
  const Box area = grown(lines, 8 + static_cast<int>(kMarginOfScreen * std::max(lines.width, lines.height)));
  std::vector<View> views{{to_picture, area, scale_for(area, kPhotographPixels), true}};
  views.push_back({to_picture, area, views.front().scale * 1.5, true});
  const double finer = scale_for(area, kWorkingPixels);
  if (finer * 1.2 < views.front().scale) views.push_back({to_picture, area, finer, true, true});
  return views;
}

// Around the tiles of the picture where color changes every few pixels.
std::optional<Box> busy_part(const IntegralImage& pixels) {
  Polygon corners;
  for (const auto [row, col] :
       Window{{0, pixels.height() / kBusyTile}, {0, pixels.width() / kBusyTile}}.slots()) {
    int changes = 0;
    for (int step = 0; step < kBusyTile; ++step) {
      const int x = col * kBusyTile + step;
      const int y = row * kBusyTile + step;
      changes += distance(pixels.pixel(x, y), pixels.pixel(x + 1, y + 1)) > 2 * kKindredColor ? 1 : 0;
    }
    if (changes >= kBusyTile / 4) corners.push_back(Point{col + 0.5, row + 0.5} * kBusyTile);
  }
  if (corners.empty()) return std::nullopt;
  // Lettering is busy too, but there is less of it than of the board.
  const auto most_of = [&](double Point::* axis) {
    std::ranges::sort(corners, {}, axis);
    return std::pair(corners[corners.size() / 8].*axis, corners[corners.size() * 7 / 8].*axis);
  };
  const auto [left, right] = most_of(&Point::x);
  const auto [top, bottom] = most_of(&Point::y);
  const Box core = box_around({{left, top}, {right, bottom}});
  return grown(core, 2 * kBusyTile + std::max(core.width, core.height) / 2);
}

// Small cells in a large picture are lost when it is shrunk.
std::optional<View> closer_view(const View& plain, const IntegralImage& pixels) {
  const std::optional<Box> busy = plain.scale > 1 ? busy_part(pixels) : std::nullopt;
  if (!busy) return std::nullopt;
  const Box area = overlap_of(box_around(*busy, to_screen_of(plain)), plain.area);
  const double scale = std::ceil(scale_for(area, kMostFinePixels));
  return scale < plain.scale ? std::optional(View{{}, area, scale, true}) : std::nullopt;
}

}  // namespace

IntegralImage View::pixels_of(const Image& image) const {
  const int width = std::max(1, static_cast<int>(area.width / scale));
  const int height = std::max(1, static_cast<int>(area.height / scale));
  if (is_straightened())
    return IntegralImage(projected(image, to_picture * to_screen_of(*this), width, height));
  const auto whole = static_cast<int>(scale);
  return IntegralImage(resampled(
      image, {area.x, area.y, std::min(area.width, width * whole), std::min(area.height, height * whole)},
      width, height));
}

Lattice View::to_screen(const Lattice& lattice) const {
  return scaled(lattice, to_screen_of(*this));
}

Lattice View::from_screen(const Lattice& lattice) const {
  return scaled(lattice, to_screen_of(*this).inverse());
}

View View::widened(const Image& image) const {
  if (!is_straightened()) return plain_view({0, 0, image.width, image.height});
  const Box wide = grown(area, std::max(area.width, area.height) / 2);
  return {to_picture, wide, std::max(scale, scale_for(wide, kWorkingPixels))};
}

bool View::is_tilted() const {
  constexpr double kLeastKeystone = 0.02;  // By which opposite sides differ.
  const auto corner = [&](int right, int down) {
    return to_picture({1.0 * area.x + right * area.width, 1.0 * area.y + down * area.height});
  };
  const Point skew = corner(1, 1) - corner(1, 0) - (corner(0, 1) - corner(0, 0));
  const Point diagonal = corner(1, 1) - corner(0, 0);
  return dot(skew, skew) > kLeastKeystone * kLeastKeystone * dot(diagonal, diagonal);
}

View plain_view(Box box) {
  return {{}, box, std::ceil(scale_for(box, kWorkingPixels))};
}

bool has_camera_noise(const IntegralImage& pixels) {
  constexpr int kSpots = 32;  // Along each side.
  constexpr int kRun = 15;
  // The mean step between pixels in the calmest parts, in sRGB. Dithering makes larger ones.
  constexpr float kLeastNoise = 0.25;
  constexpr float kMostNoise = 10;
  constexpr int kSmallestPhotograph = 400;  // JPEG leaves no calm part in a picture that is smaller.
  if (std::min(pixels.width(), pixels.height()) < kSmallestPhotograph) return false;
  std::vector<float> noises;
  for (const auto [row, col] : Window{{0, kSpots}, {0, kSpots}}.slots()) {
    const int x = (pixels.width() - kRun) * col / kSpots;
    const int y = pixels.height() * row / kSpots;
    float& noise = noises.emplace_back();
    for (int step = 0; step < kRun; ++step)
      noise += distance(pixels.pixel(x + step, y), pixels.pixel(x + step + 1, y)) / kRun;
  }
  const auto calm = noises.begin() + kSpots * kSpots / 10;
  std::ranges::nth_element(noises, calm);
  return *calm > kLeastNoise && *calm < kMostNoise;
}

bool has_filled_corners(const IntegralImage& pixels) {
  constexpr float kSameFill = 3;  // In sRGB.
  return std::ranges::all_of(Window{{0, 2}, {0, 2}}.slots(), [&](Place corner) {
    return distance(pixels.pixel(corner.col * (pixels.width() - 1), corner.row * (pixels.height() - 1)),
                    pixels.pixel(0, 0)) < kSameFill;
  });
}

std::vector<View> views_of(const View& plain, const IntegralImage& pixels,
                           const std::vector<EdgeSegment>& segments) {
  const std::vector<Straightening> guesses =
      find_straightenings(segments, {1.0 * pixels.width(), 1.0 * pixels.height()});
  const auto views_for = [&](const Straightening& guess) {
    if (guess.bend > kSlightBend) return straightened_views(plain, guess);
    std::vector<View> views{plain};
    if (guess.bend > kLeastBend) views.push_back(straightened_views(plain, guess).front());
    if (const std::optional<View> closer = closer_view(plain, pixels)) views.push_back(*closer);
    // Enlarged dithering is a lattice of its own until it is shrunk away.
    views.push_back({{}, plain.area, 2 * plain.scale});
    return views;
  };
  std::vector<View> views = views_for(guesses.front());
  if (guesses.front().bend <= kSlightBend) return views;
  if (guesses.size() > 1 && std::abs(guesses.front().bend - guesses.back().bend) > kLeastBend)
    views.insert(views.begin() + 1, views_for(guesses.back()).front());
  // A few curved edges line up under any tilt.
  if (guesses.front().gain < kSureGain && std::ranges::count(views, plain) == 0)
    views.insert(guesses.front().gain < kLikelyGain ? views.begin() : views.end(), plain);
  return views;
}

}  // namespace minpaint::screenshot
