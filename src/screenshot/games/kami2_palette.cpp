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
constexpr double kSwatchDepth = 0.7;
constexpr int kStepsPerColumn = 16;
// In Oklab.
constexpr double kLightOverTint = 0.35;  // Light changes far more than tint from the board to the bar.
constexpr double kSamePaper = 8;
constexpr double kMistakablePaper = 5;
constexpr double kDimmestBackdrop = 58;
constexpr double kMostBackdropTint = 11;

// Those of the level's paper, perhaps after that of the buttons.
std::vector<ColorVector> swatch_colors(const IntegralImage& picture, const Location& location) {
  const Lattice& board = location.lattice;
  const double step = board.x.pitch / kStepsPerColumn;
  const double end = std::min(board.x.end(), location.shown.right);
  const double y = board.y.end() + kSwatchDepth * board.x.pitch;
  std::vector<ColorVector> palette;
  std::vector<ColorVector> run;
  for (int i = static_cast<int>(kFirstSwatchColumn * kStepsPerColumn); board.x.start + (i - 1) * step < end; ++i) {
    const double x = board.x.start + i * step;
    const ColorVector color = picture.mean({x - 1, y - 2 * step}, {x + 1, y + 2 * step});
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

}  // namespace

void match_kami2_palette(const IntegralImage& picture, const Location& location, const std::vector<CellSample>& samples, BoardColors& colors) {
  const std::vector<ColorVector> swatches = swatch_colors(picture, location);
  ColorGroups& groups = colors.groups;
  // Each color is judged by its lowest cells, which lie nearest to the bar.
  constexpr std::size_t kCellsJudged = 9;
  std::vector<std::vector<ColorVector>> lowest(groups.count);
  for (std::size_t cell = samples.size(); cell-- > 0;) {
    if (groups.of_cell[cell] >= 0 && lowest[groups.of_cell[cell]].size() < kCellsJudged) lowest[groups.of_cell[cell]].push_back(samples[cell].srgb);
  }
  std::vector<std::tuple<double, int, std::size_t>> pairs;
  for (int group = 0; group < groups.count; ++group) {
    for (std::size_t swatch = 0; swatch < swatches.size(); ++swatch)
      pairs.emplace_back(std::min(paper_distance(median(lowest[group]), swatches[swatch]), paper_distance(to_vector(colors.screen_colors[group]), swatches[swatch])), group, swatch);
  }
  std::ranges::sort(pairs);
  std::vector<bool> is_matched(groups.count);
  std::vector<bool> is_used(swatches.size());
  for (const auto& [apart, group, swatch] : pairs) {
    if (apart >= kSamePaper || is_matched[group] || is_used[swatch]) continue;
    is_matched[group] = is_used[swatch] = true;
  }
  std::vector<bool> is_unsure(groups.count);
  for (int group = 0; group < groups.count; ++group) is_unsure[group] = !is_matched[group] && !may_be_backdrop(median(lowest[group]));
  for (const auto& [apart, group, swatch] : pairs) {
    const bool is_second = is_matched[group] ? !is_used[swatch] && swatch > 0 : may_be_backdrop(swatches[swatch]);
    if (is_second && apart < kMistakablePaper) is_unsure[group] = true;
  }
  for (int group = 0; group < groups.count; ++group) {
    if (!is_unsure[group]) continue;
    OpenCase& open = colors.open_cases.emplace_back();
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
}

}  // namespace minpaint::screenshot
