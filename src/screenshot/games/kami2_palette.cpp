// A camera blurs the grain that tells KAMI 2's paper from its backdrop, and tints both. The palette is in the
// same photograph, under much the same light.
#include "screenshot/games/kami2_palette.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "screenshot/pixels/polar_color.hpp"
#include "screenshot/pixels/tolerances.hpp"

namespace minpaint::screenshot {
namespace {

// In column widths.
constexpr double kFirstSwatchColumn = 3.8;
constexpr double kSwatchDepth =
    0.52;  // Below the fold on the chosen swatch, and above a phone's own buttons.
constexpr int kStepsPerColumn = 16;
// In Oklab.
constexpr double kLightOverTint = 0.35;  // Light changes far more than tint from the board to the bar.
constexpr double kSamePaper = 8;
constexpr double kMistakablePaper = 5;
constexpr double kDimmestBackdrop = 58;
constexpr double kUsualBackdrop = 70;
constexpr double kMostBackdropTint = 11;
constexpr double kPalePaper = 78;
constexpr double kMostPalePaperTint = 7;
// How far a cell's tint is from its paper's, in Oklab at full lightness. The usual distance is about 0.25.
constexpr float kLeastUsualTintError = 0.23;
constexpr float kMostUsualTintError = 0.55;
constexpr float kOddTintFactor = 4.2;
constexpr float kOddLightness = 8.5;
// Steps between neighbors, in sRGB.
constexpr float kNoFacet = 9;
constexpr float kFacet = 17;
constexpr float kPastAnyFacet = 52;
constexpr std::size_t kSmoothPatch = 14;  // Cells.
constexpr double kMostFacetedHoles = 0.25;

// Those of the level's paper, perhaps after that of the buttons.
std::vector<ColorVector> swatch_colors(const IntegralImage& picture, const Location& location) {
  const Lattice& board = location.lattice;
  const double step = board.x.pitch / kStepsPerColumn;
  const double end = std::min(board.x.end(), location.shown.right);
  const double y = board.y.end() + kSwatchDepth * board.x.pitch;
  std::vector<ColorVector> palette;
  std::vector<ColorVector> run;
  for (int i = static_cast<int>(kFirstSwatchColumn * kStepsPerColumn); board.x.start + (i - 1) * step < end;
       ++i) {
    const double x = board.x.start + i * step;
    const ColorVector color = picture.mean({x - 1, y - step}, {x + 1, y + step});
    if (x >= end || (run.size() > 1 && distance(color, run[run.size() - 2]) > kLikeColor)) {
      if (run.size() > kStepsPerColumn / 3) palette.push_back(median(run));
      run.clear();
    }
    run.push_back(color);
  }
  return palette;
}

double paper_distance(ColorVector a, ColorVector b) {
  const ColorVector apart = to_oklab(a) - to_oklab(b);
  return std::hypot(apart.x * kLightOverTint, apart.y, apart.z);
}

bool may_be_backdrop(ColorVector srgb) {
  const PolarColor color(srgb);
  return color.lightness > kDimmestBackdrop && color.chroma < kMostBackdropTint;
}

// Each triangle of paper catches the light in its own way, and the backdrop is smooth. So steps between pale
// neighbors show paper that was taken for holes, and holes that were taken for paper.
std::vector<bool> cells_against_their_facets(const Lattice& lattice, const std::vector<CellSample>& samples,
                                             const std::vector<int>& groups) {
  std::vector<std::vector<int>> alike(samples.size());
  std::vector<float> steps(samples.size());  // The largest to one of those.
  for (int cell = 0; cell < std::ssize(samples); ++cell) {
    if (!may_be_backdrop(samples[cell].srgb)) continue;
    for (const int other : neighbors_of(cell, lattice)) {
      if (groups[other] != groups[cell]) continue;
      alike[cell].push_back(other);
      steps[cell] = std::max(steps[cell], distance(samples[cell].srgb, samples[other].srgb));
    }
  }
  std::vector<bool> against(samples.size());
  int holes = 0;
  int faceted_holes = 0;
  for (int cell = 0; cell < std::ssize(samples); ++cell) {
    if (groups[cell] < 0) {
      ++holes;
      faceted_holes += steps[cell] > kFacet ? 1 : 0;
      continue;
    }
    if (alike[cell].empty() || PolarColor(samples[cell].srgb).lightness < kUsualBackdrop) continue;
    std::vector<int> patch{cell};
    for (std::size_t i = 0; i < patch.size() && patch.size() < kSmoothPatch && steps[cell] < kNoFacet; ++i) {
      for (const int other : alike[patch[i]]) {
        if (steps[other] < kNoFacet && std::ranges::count(patch, other) == 0) patch.push_back(other);
      }
    }
    against[cell] = steps[cell] > kPastAnyFacet || patch.size() >= kSmoothPatch;
  }
  for (std::size_t cell = 0; cell < samples.size(); ++cell) {
    if (groups[cell] < 0) against[cell] = faceted_holes > kMostFacetedHoles * holes;
  }
  return against;
}

void doubt_by_facets(const Lattice& lattice, const std::vector<CellSample>& samples, BoardColors& colors) {
  const std::vector<bool> against = cells_against_their_facets(lattice, samples, colors.groups.of_cell);
  UnsettledCells open{Suspect::Kind::wall, {}};
  for (int cell = 0; cell < std::ssize(samples); ++cell) {
    if (against[cell]) open.cells.push_back(cell);
  }
  if (!open.cells.empty()) colors.unsettled.push_back(std::move(open));
}

// Shade changes the lightness of paper from cell to cell, but hardly its tint. The backdrop is mostly
// lighter.
bool has_odd_cells(const std::vector<ColorVector>& colors) {
  const auto tint_of = [](ColorVector color) {
    const ColorVector lab = to_oklab(color);
    return lab * (100 / std::max(lab.x, 1.0F));
  };
  std::vector<ColorVector> tints(colors.size());
  std::ranges::transform(colors, tints.begin(), tint_of);
  const ColorVector usual_tint = median(tints);
  std::vector<float> errors(colors.size());
  std::ranges::transform(tints, errors.begin(), [&](ColorVector tint) { return distance(tint, usual_tint); });
  const float usual_error = std::max(kLeastUsualTintError, median(errors));
  const float usual_lightness = to_oklab(median(colors)).x;
  for (std::size_t i = 0; i < colors.size(); ++i) {
    const float lighter = std::max(0.0F, to_oklab(colors[i]).x - usual_lightness);
    if (std::hypot(errors[i] / usual_error / kOddTintFactor, lighter / kOddLightness) > 1) return true;
  }
  return usual_error > kMostUsualTintError;
}

}  // namespace

std::vector<bool> paper_that_may_hide_holes(const std::vector<CellSample>& evenly_lit,
                                            const ColorGroups& groups) {
  std::vector<bool> cells(evenly_lit.size());
  for (int group = 0; group < groups.count; ++group) {
    std::vector<ColorVector> colors;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      if (groups.of_cell[cell] == group) colors.push_back(evenly_lit[cell].srgb);
    }
    const PolarColor paper(median(colors));
    if (paper.lightness < kPalePaper || paper.chroma > kMostPalePaperTint || !has_odd_cells(colors)) continue;
    for (std::size_t cell = 0; cell < cells.size(); ++cell)
      cells[cell] = cells[cell] || groups.of_cell[cell] == group;
  }
  return cells;
}

void match_kami2_palette(const IntegralImage& picture, const Location& location,
                         const std::vector<CellSample>& samples, BoardColors& colors) {
  const std::vector<ColorVector> swatches = swatch_colors(picture, location);
  ColorGroups& groups = colors.groups;
  // Each color is judged by its lowest cells, which lie nearest to the bar.
  constexpr std::size_t kCellsJudged = 9;
  std::vector<std::vector<ColorVector>> lowest(groups.count);
  for (std::size_t cell = samples.size(); cell-- > 0;) {
    if (groups.of_cell[cell] >= 0 && lowest[groups.of_cell[cell]].size() < kCellsJudged)
      lowest[groups.of_cell[cell]].push_back(samples[cell].srgb);
  }
  std::vector<std::tuple<double, int, std::size_t>> pairs;
  for (int group = 0; group < groups.count; ++group) {
    for (std::size_t swatch = 0; swatch < swatches.size(); ++swatch)
      pairs.emplace_back(std::min(paper_distance(median(lowest[group]), swatches[swatch]),
                                  paper_distance(to_vector(colors.screen_colors[group]), swatches[swatch])),
                         group, swatch);
  }
  std::ranges::sort(pairs);
  std::vector<bool> is_matched(groups.count);
  std::vector<bool> is_used(swatches.size());
  for (const auto& [apart, group, swatch] : pairs) {
    if (apart >= kSamePaper || is_matched[group] || is_used[swatch]) continue;
    is_matched[group] = is_used[swatch] = true;
  }
  std::vector<bool> is_unsure(groups.count);
  for (int group = 0; group < groups.count; ++group)
    is_unsure[group] = !is_matched[group] && !may_be_backdrop(median(lowest[group]));
  for (const auto& [apart, group, swatch] : pairs) {
    const bool is_second =
        is_matched[group] ? !is_used[swatch] && swatch > 0 : may_be_backdrop(swatches[swatch]);
    if (is_second && apart < kMistakablePaper) is_unsure[group] = true;
  }
  for (int group = 0; group < groups.count; ++group) {
    if (!is_unsure[group]) continue;
    UnsettledCells& open = colors.unsettled.emplace_back();
    for (int cell = 0; cell < std::ssize(samples); ++cell) {
      if (groups.of_cell[cell] == group) open.cells.push_back(cell);
    }
  }
  for (std::size_t cell = 0; cell < samples.size(); ++cell) {
    int& group = groups.of_cell[cell];
    if (group < 0 || is_matched[group] || is_unsure[group]) continue;
    group = -1;
    groups.doubtful[cell] = false;
  }
  colors.renumber();
  doubt_by_facets(location.lattice, samples, colors);
}

}  // namespace minpaint::screenshot
