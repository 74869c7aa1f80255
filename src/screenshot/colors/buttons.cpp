#include "screenshot/colors/buttons.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "screenshot/pixels/polar_color.hpp"

namespace minpaint::screenshot {
namespace {

// How far a button may be from its cells' color, in Oklab. Gloss changes all but the hue a great deal.
constexpr double kButtonHueRange = 28;
constexpr double kLightnessRange = 30;
constexpr double kChromaRange = 22;
constexpr float kInvisible = 40;  // In sRGB, from the backdrop.

constexpr int kLeastButtons = 3;
constexpr std::size_t kMostButtons = 20;
constexpr std::size_t kMostSwatches = 400;  // More are a photograph's.
// The most mismatch for a color with one region, and for one with one cell.
constexpr double kCloseMatch = 0.6;
constexpr double kVeryCloseMatch = 0.25;
// Of a matched color's worth.
constexpr double kCostOfMismatch = 0.5;
constexpr double kCostOfSwatch = 0.02;

constexpr double kSameShape = 1.4;  // The ratio of two elongations.
// Ratios of width. Apps enlarge the chosen button, and shrink those that cannot be chosen.
constexpr double kSameWidth = 1.35;
constexpr double kSimilarWidth = 2.6;
// In widths of a button.
constexpr double kAlignment = 0.3;
constexpr double kNextLine = 2.6;
constexpr double kWidestSpacing = 5;

// Below 1 if `button` may stand for `cell`.
double mismatch(const PolarColor& button, const PolarColor& cell) {
  if (button.is_gray() != cell.is_gray()) return 1;
  const double hue = cell.is_gray() ? 0 : button.degrees_from(cell.hue);
  return std::hypot(hue / kButtonHueRange, (button.lightness - cell.lightness) / kLightnessRange,
                    (button.chroma - cell.chroma) / kChromaRange);
}

template <class Colored>
std::vector<PolarColor> polar_colors_of(const std::vector<Colored>& things) {
  std::vector<PolarColor> colors;
  colors.reserve(things.size());
  for (const Colored& thing : things) colors.emplace_back(thing.srgb);
  return colors;
}

double width_of(const Swatch& swatch) {
  return std::max(swatch.size.x, swatch.size.y);
}

double ratio(double a, double b) {
  return std::max(a / b, b / a);
}

double width_ratio(const Swatch& a, const Swatch& b) {
  return ratio(width_of(a), width_of(b));
}

bool overlap(const Swatch& a, const Swatch& b) {
  const Point apart = a.center - b.center;
  return std::abs(apart.x) < std::max(a.size.x, b.size.x) / 2 &&
         std::abs(apart.y) < std::max(a.size.y, b.size.y) / 2;
}

bool have_same_shape(const Swatch& a, const Swatch& b) {
  return ratio(a.size.x / a.size.y, b.size.x / b.size.y) < kSameShape;
}

// The coordinate in which a line of buttons runs, and the one that they share.
struct Heading {
  double Point::* along;
  double Point::* across;
};

// `first`, and the swatches that follow on from it at no great distance.
std::vector<Swatch> line_through(const Swatch& first, const std::vector<Swatch>& swatches, Heading heading) {
  std::vector<Swatch> level;
  for (const Swatch& swatch : swatches) {
    if (std::abs((swatch.center - first.center).*heading.across) < kAlignment * width_of(first) &&
        width_ratio(swatch, first) < kSimilarWidth && have_same_shape(swatch, first))
      level.push_back(swatch);
  }
  std::ranges::sort(level, {}, [&](const Swatch& swatch) {
    return std::tuple(std::abs((swatch.center - first.center).*heading.along), swatch.center.x,
                      swatch.center.y);
  });
  std::vector<Swatch> line{first};
  for (const Swatch& swatch : level) {
    const auto is_near = [&](const Swatch& other) {
      return std::abs((swatch.center - other.center).*heading.along) < kWidestSpacing * width_of(first);
    };
    const auto is_part = [&](const Swatch& other) { return overlap(swatch, other); };
    if (std::ranges::any_of(line, is_near) && std::ranges::none_of(line, is_part)) line.push_back(swatch);
  }
  return line;
}

// `line`, and the swatches of the same size that stand right beside its members.
std::vector<Swatch> block_around(const std::vector<Swatch>& line, const std::vector<Swatch>& swatches,
                                 Heading heading) {
  std::vector<Swatch> block = line;
  for (const Swatch& swatch : swatches) {
    const auto is_beside = [&](const Swatch& member) {
      const Point apart = (swatch.center - member.center) * (1 / width_of(member));
      return std::abs(apart.*heading.along) < kAlignment && std::abs(apart.*heading.across) < kNextLine &&
             width_ratio(swatch, member) < kSameWidth && have_same_shape(swatch, member);
    };
    const auto is_part = [&](const Swatch& other) { return overlap(swatch, other); };
    if (std::ranges::any_of(line, is_beside) && std::ranges::none_of(block, is_part)) block.push_back(swatch);
  }
  return block;
}

struct Matching {
  std::vector<Swatch> swatches;
  std::vector<bool> is_used;     // For each swatch.
  std::vector<bool> has_button;  // For each color.
  double score = 0;
};

// Each color gets a swatch of its own, the closest pairs first. A color with one region may be none of the
// game's, so it must be a close match for one that is left over.
Matching match(std::vector<Swatch> swatches, const std::vector<ColorSpread>& colors) {
  const std::vector<PolarColor> buttons = polar_colors_of(swatches);
  const std::vector<PolarColor> cells = polar_colors_of(colors);
  std::vector<std::tuple<bool, double, std::size_t, std::size_t>> pairs;
  for (std::size_t swatch = 0; swatch < swatches.size(); ++swatch) {
    for (std::size_t color = 0; color < colors.size(); ++color) {
      const bool comes_last = colors[color].regions == 1;
      const double cost = mismatch(buttons[swatch], cells[color]);
      const double most = colors[color].cells == 1 ? kVeryCloseMatch : kCloseMatch;
      if (cost < (comes_last ? most : 1)) pairs.emplace_back(comes_last, cost, swatch, color);
    }
  }
  std::ranges::sort(pairs);
  Matching matching{{},
                    std::vector<bool>(swatches.size()),
                    std::vector<bool>(colors.size()),
                    -kCostOfSwatch * static_cast<double>(swatches.size())};
  for (const auto& [comes_last, cost, swatch, color] : pairs) {
    if (matching.is_used[swatch] || matching.has_button[color]) continue;
    matching.is_used[swatch] = true;
    matching.has_button[color] = true;
    matching.score += 1 - kCostOfMismatch * cost;
  }
  matching.swatches = std::move(swatches);
  return matching;
}

Matching best_matching(const std::vector<Swatch>& swatches, const std::vector<ColorSpread>& colors) {
  Matching best;
  const auto consider = [&](const std::vector<Swatch>& palette) {
    if (std::ssize(palette) < kLeastButtons || palette.size() > kMostButtons) return;
    if (Matching matching = match(palette, colors); matching.score > best.score) best = std::move(matching);
  };
  for (const Swatch& first : swatches) {
    for (const Heading heading : {Heading{&Point::x, &Point::y}, Heading{&Point::y, &Point::x}}) {
      const std::vector<Swatch> line = line_through(first, swatches, heading);
      consider(line);
      if (line.size() > 1) consider(block_around(line, swatches, heading));
    }
  }
  return best;
}

}  // namespace

std::optional<Buttons> find_buttons(const std::vector<Swatch>& swatches,
                                    const std::vector<ColorSpread>& colors) {
  if (swatches.size() > kMostSwatches) return std::nullopt;
  const Matching best = best_matching(swatches, colors);
  const auto matched = static_cast<int>(std::ranges::count(best.has_button, true));
  const auto count = static_cast<int>(colors.size());
  if (matched < std::min(count, kLeastButtons) || 2 * matched <= count) return std::nullopt;

  const Swatch& model = best.swatches[std::ranges::find(best.is_used, true) - best.is_used.begin()];
  Buttons buttons{best.has_button, std::vector<bool>(count), static_cast<int>(best.swatches.size())};
  for (int color = 0; color < count; ++color) {
    const auto is_stray_button = [&](const Swatch& swatch) {
      return width_ratio(swatch, model) < kSameWidth &&
             distance(swatch.srgb, colors[color].srgb) < kInvisible &&
             std::ranges::none_of(
                 best.swatches, [&](const Swatch& button) { return overlap(swatch, button); });
    };
    buttons.may_be_hidden[color] =
        !best.has_button[color] &&
        (buttons.count > matched || distance(model.backdrop, colors[color].srgb) < kInvisible ||
         std::ranges::any_of(swatches, is_stray_button));
  }
  return buttons;
}

}  // namespace minpaint::screenshot
