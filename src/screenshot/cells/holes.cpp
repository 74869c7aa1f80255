#include "screenshot/cells/holes.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "screenshot/cells/crosses.hpp"
#include "screenshot/games/kami.hpp"
#include "screenshot/pixels/tolerances.hpp"

namespace minpaint::screenshot {
namespace {

// How far out from the board its surroundings are sampled: in pixels, or in cell widths if that is more.
constexpr double kOutsidePixels = 2.5;
constexpr double kOutsideShare = 0.12;

std::optional<ColorVector> if_uniform(const std::vector<ColorVector>& colors) {
  if (colors.empty()) return std::nullopt;
  const ColorVector usual = median(colors);
  const auto alike = std::ranges::count_if(
      colors, [&](ColorVector color) { return distance(color, usual) < 2 * kSameColor; });
  return 3 * alike > 2 * std::ssize(colors) ? std::optional(usual) : std::nullopt;
}

std::optional<ColorVector> color_around(const IntegralImage& picture, const Lattice& lattice) {
  const auto& [tiling, x, y, gap, is_transposed] = lattice;
  const double out = std::max(kOutsidePixels, x.pitch * kOutsideShare) + gap / 2;
  std::vector<ColorVector> colors;
  const auto look = [&](Point point) {
    if (picture.contains(point)) colors.push_back(picture.around(point, 1));
  };
  for (int col = 0; col < x.count; ++col) {
    for (const double line : {y.start - out, y.end() + out}) look({x.at(col + 0.5), line});
  }
  for (int row = 0; row < y.count; ++row) {
    for (const double line : {x.start - out, x.end() + out}) look({line, y.at(row + 0.5)});
  }
  return if_uniform(colors);
}

// Where four tiles meet.
std::optional<ColorVector> color_between(const IntegralImage& picture, const Lattice& lattice) {
  std::vector<ColorVector> colors;
  for (int row = 1; row < lattice.y.count; ++row) {
    for (int col = 1; col < lattice.x.count; ++col)
      colors.push_back(picture.around({lattice.x.at(col), lattice.y.at(row)}, lattice.gap / 3));
  }
  return if_uniform(colors);
}

// A game may also use its background's color for cells, so these are all in doubt. Among tiles that lie apart
// on the background they are more likely to be holes, and elsewhere cells.
void find_background(const IntegralImage& picture, const Lattice& lattice,
                     const std::vector<CellSample>& samples, Holes& holes) {
  const std::optional<ColorVector> around = color_around(picture, lattice);
  std::optional<ColorVector> between =
      definition_of(lattice.tiling).cut_rows == 0 ? color_between(picture, lattice) : std::nullopt;
  // Gaps too thin to measure still show the background. Any other color there is that of a large region.
  if (between && lattice.gap == 0 && (!around || distance(*around, *between) >= kSameColor)) between.reset();
  const auto matches = [](const CellSample& sample, std::optional<ColorVector> color) {
    return color && distance(sample.srgb, *color) < kSameColor;
  };
  for (std::size_t cell = 0; cell < samples.size(); ++cell) {
    const CellSample& sample = samples[cell];
    if (sample.is_clear) continue;
    holes.is_hole[cell] = matches(sample, between) && (!around || matches(sample, around));
    holes.doubtful[cell] = matches(sample, between) || matches(sample, around);
  }
}

// Within a board of any outline, a cell in the color of what lies outside is more likely a hole than not.
void find_enclosed_background(const Location& location, const std::vector<CellSample>& samples,
                              Holes& holes) {
  std::vector<ColorVector> outside;
  for (std::size_t cell = 0; cell < samples.size(); ++cell) {
    if (location.is_outside[cell] && !samples[cell].is_clear) outside.push_back(samples[cell].srgb);
  }
  const std::optional<ColorVector> background = if_uniform(outside);
  if (!background) return;
  std::vector<std::size_t> cells;
  for (std::size_t cell = 0; cell < samples.size(); ++cell) {
    if (!location.is_outside[cell] && !samples[cell].is_clear &&
        distance(samples[cell].srgb, *background) < kSameColor)
      cells.push_back(cell);
  }
  for (const std::size_t cell : cells) {
    holes.is_hole[cell] = true;
    // Buttons close to the board shut off a scrap of the background.
    holes.doubtful[cell] = cells.size() > 1 || distance(samples[cell].srgb, *background) > 1;
  }
}

}  // namespace

Holes find_holes(const IntegralImage& picture, const Location& location,
                 const std::vector<CellSample>& samples, const Backdrop& backdrop) {
  Holes holes{{}, std::vector<bool>(samples.size())};
  for (const CellSample& sample : samples) holes.is_hole.push_back(sample.is_clear);
  const Lattice& lattice = location.lattice;
  if (location.screen == GameScreen::kami2) find_kami2_backdrop(picture, lattice, samples, holes);
  if (!location.is_outside.empty()) {
    find_enclosed_background(location, samples, holes);
  } else if (location.screen == GameScreen::unknown) {
    find_background(picture, lattice, samples, holes);
  }
  if (location.is_unknown_squares()) find_crossed_tiles(picture, lattice, samples, holes);
  for (const auto [row, col] : location.may_be_margin) holes.doubtful[row * lattice.cols() + col] = true;
  for (std::size_t cell = 0; cell < samples.size(); ++cell) {
    if (!backdrop.covers[cell] || samples[cell].is_clear) continue;
    holes.is_hole[cell] = true;
    holes.doubtful[cell] = !backdrop.is_sure;
  }
  return holes;
}

}  // namespace minpaint::screenshot
