#include "screenshot/games/overflowing_palette.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "screenshot/pixels/polar_color.hpp"
#include "screenshot/pixels/samples.hpp"
#include "screenshot/pixels/window.hpp"

namespace minpaint::screenshot {
namespace {

// Out from the board's side, in cell widths.
constexpr double kLineReach = 0.45;
constexpr double kVineReach = 0.8;
constexpr int kProbesPerCell = 3;
// In Oklab's lightness.
constexpr float kLeastLineContrast = 6;
constexpr float kDarkGround = 58;  // Under glare.
constexpr double kLockedTileLightness = 58;
constexpr double kLockedTileChroma = 3.5;

constexpr double kLeastShareOfSide = 0.6;
constexpr int kLeastStraightSides = 2;  // A tight crop may lose one.

struct GameColor {
  std::string_view name;
  double hue;
};
constexpr std::array<GameColor, 4> kGameColors{{{"red", 20}, {"yellow", 100}, {"green", 160}, {"blue", 245}}};
constexpr double kFrameHueRange = 32;
constexpr double kLeastFrameChroma = 1.2;
constexpr double kPlainFrameChroma = 3;  // JPEG washes out a thin line, and tints it with the tiles' colors.
constexpr double kChromaPastAnyCast = 6;
constexpr double kLeastOfOneHue = 0.55;

// Where a probe outward from the board meets a light line.
struct Crossing {
  ColorVector srgb;
  float distance;  // In cell widths.
};

// `colors` are a pixel apart. The line is the one that stands out most from the ground on both sides.
std::optional<Crossing> crossing_in(const std::vector<ColorVector>& colors, double pitch) {
  std::vector<float> lightness(colors.size());
  std::ranges::transform(colors, lightness.begin(), [](ColorVector color) { return to_oklab(color).x; });
  std::optional<Crossing> best;
  float most = kLeastLineContrast;
  for (int i = 1; i + 1 < std::ssize(colors); ++i) {
    const float inner = *std::min_element(lightness.begin(), lightness.begin() + i);
    const float outer = *std::min_element(lightness.begin() + i + 1, lightness.end());
    const float contrast = lightness[i] - std::max(inner, outer);
    if (inner > kDarkGround || contrast <= most) continue;
    most = contrast;
    best = {colors[i], static_cast<float>(i / pitch)};
  }
  return best;
}

// Empty unless the line runs along most of the side.
std::vector<Crossing> line_along(const IntegralImage& picture, const Lattice& board, Side side,
                                 double reach) {
  const bool vertical = side.direction == Direction::vertical;
  const Axis& across = vertical ? board.x : board.y;
  const Axis& along = vertical ? board.y : board.x;
  const auto point = [&](double out, double on) { return vertical ? Point{out, on} : Point{on, out}; };
  const int probes = along.count * kProbesPerCell;
  std::vector<Crossing> crossings;
  for (int probe = 0; probe < probes; ++probe) {
    std::vector<ColorVector> colors;
    for (int step = -1; step <= reach * across.pitch + 1; ++step) {
      const double out = (side.is_far ? across.end() : across.start) + side.outward() * step;
      colors.push_back(picture.mean(point(out - 0.5, along.at(1.0 * probe / kProbesPerCell)),
                                    point(out + 0.5, along.at((probe + 1.0) / kProbesPerCell))));
    }
    if (const std::optional<Crossing> crossing = crossing_in(colors, across.pitch))
      crossings.push_back(*crossing);
  }
  if (static_cast<double>(crossings.size()) < kLeastShareOfSide * probes) crossings.clear();
  return crossings;
}

float usual_distance(const std::vector<Crossing>& crossings) {
  std::vector<float> distances(crossings.size());
  std::ranges::transform(crossings, distances.begin(), &Crossing::distance);
  return median(std::move(distances));
}

// Unlike a ruled line, the vine wanders.
bool wanders(const std::vector<Crossing>& crossings) {
  constexpr float kLeastSway = 0.05;
  constexpr int kCrossingsPerSway = 6;
  const float usual = usual_distance(crossings);
  const auto swaying = std::ranges::count_if(
      crossings, [&](const Crossing& crossing) { return std::abs(crossing.distance - usual) > kLeastSway; });
  return swaying * kCrossingsPerSway >= std::ssize(crossings);
}

}  // namespace

std::optional<PaletteFrame> find_palette_frame(const IntegralImage& picture, const Lattice& board,
                                               bool game_is_known) {
  if (!game_is_known && Size{board.rows(), board.cols()} != kOverflowingPaletteSize) return std::nullopt;
  std::vector<ColorVector> colors;
  int straight_sides = 0;
  for (const Side side : kSides) {
    const bool is_left = side.direction == Direction::vertical && !side.is_far;
    const std::vector<Crossing> line = line_along(picture, board, side, is_left ? kVineReach : kLineReach);
    if (is_left && (line.empty() || !wanders(line))) return std::nullopt;
    straight_sides += line.empty() || wanders(line) ? 0 : 1;
    for (const Crossing& crossing : line) colors.push_back(crossing.srgb);
  }
  if (straight_sides < kLeastStraightSides) return std::nullopt;
  const ColorVector color = median(colors);
  const PolarColor usual(color);
  const auto alike = std::ranges::count_if(
      colors, [&](ColorVector other) { return PolarColor(other).degrees_from(usual.hue) < kFrameHueRange; });
  if (static_cast<double>(alike) < kLeastOfOneHue * static_cast<double>(colors.size()) ||
      usual.chroma < kLeastFrameChroma)
    return std::nullopt;
  return PaletteFrame{color};
}

std::optional<std::string> name_frame_color(const PaletteFrame& frame, const std::vector<Rgb>& colors,
                                            const std::vector<std::string>& names, bool is_photograph) {
  const PolarColor target(frame.srgb);
  if (target.chroma < (is_photograph ? kChromaPastAnyCast : kPlainFrameChroma)) return std::nullopt;
  std::vector<std::string> matches;
  for (std::size_t i = 0; i < colors.size(); ++i) {
    const PolarColor color(to_vector(colors[i]));
    if (!color.is_gray() && target.degrees_from(color.hue) < kFrameHueRange) matches.push_back(names[i]);
  }
  if (!matches.empty()) return matches.size() == 1 ? std::optional(matches.front()) : std::nullopt;
  for (const auto& [name, hue] : kGameColors) {
    if (target.degrees_from(hue) < kFrameHueRange && std::ranges::find(names, name) == names.end())
      return std::string(name);
  }
  return std::nullopt;
}

bool has_color_of_locked_tile(ColorVector srgb) {
  const PolarColor color(srgb);
  return color.chroma < kLockedTileChroma && color.lightness < kLockedTileLightness;
}

}  // namespace minpaint::screenshot
