#include "screenshot/games/kami.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "screenshot/pixels/tolerances.hpp"

namespace minpaint::screenshot {
namespace {

constexpr int kKamiShortSide = 10;
constexpr int kKamiLongSide = 16;
constexpr double kWidestCrease = 1.0 / 15;  // Of a cell's width.

// Grain, in sRGB steps.
constexpr float kPaperGrain = 0.5;
constexpr float kMeasurableGrain = 0.3;
// The part of the cells that must have it. KAMI 2 has holes, which have none.
constexpr double kKamiPaperShare = 0.8;
constexpr double kKamiRimPaperShare = 0.25;
constexpr double kKami2PaperShare = 0.5;
// A cell's grain over that of the paper around it.
constexpr float kSurelySmooth = 0.4;
constexpr float kSmooth = 0.55;
constexpr float kSurelyPaper = 0.7;
constexpr float kTooRoughForBackdrop = 2;

// KAMI 2's backdrop, in Oklab.
constexpr float kBackdropLeastLightness = 68;
constexpr float kBackdropUsualLightness = 82;
constexpr float kBackdropMostChroma = 8.5;
// How far one paper differs under other light, in Oklab.
constexpr float kPaperLightnessRange = 20;
constexpr float kPaperTintRange = 3;
// In sRGB.
constexpr float kClippedChannel = 248;

// In cell widths.
constexpr double kNeighborReach = 1.3;
constexpr double kPaletteDepth = 0.56;
constexpr int kPaletteFirstQuarter = 17;

constexpr int kMostSmoothByChance = 4;

double paper_share(const IntegralImage& picture, const Lattice& lattice) {
  const std::vector<CellSample> samples = sample_cells(picture, lattice);
  const auto grainy =
      std::ranges::count_if(samples, [](const CellSample& sample) { return sample.grain > kPaperGrain; });
  return static_cast<double>(grainy) / static_cast<double>(samples.size());
}

// KAMI 2's backdrop is a gradient of pastels.
bool is_pale(const CellSample& sample) {
  const ColorVector color = to_oklab(sample.srgb);
  return color.x > kBackdropLeastLightness && std::hypot(color.y, color.z) < kBackdropMostChroma;
}

// One cell has too little grain to go by, so cells nearby that look the same are counted with it.
std::optional<float> grain_near(const CellSample& cell, const std::vector<CellSample>& samples,
                                double pitch) {
  std::vector<float> grains;
  for (const CellSample& other : samples) {
    const Point apart = other.center - cell.center;
    if (!other.is_sliver && std::hypot(apart.x, apart.y) < kNeighborReach * pitch &&
        distance(other.srgb, cell.srgb) < kSameColor)
      grains.push_back(other.grain);
  }
  if (grains.empty()) return std::nullopt;
  const float usual = median(std::move(grains));
  return cell.is_sliver ? usual : (usual * 2 + cell.grain) / 3;
}

// Whether `sample` could be paper of one of these Oklab colors, under other light.
bool matches_any(const CellSample& sample, const std::vector<ColorVector>& papers) {
  const ColorVector color = to_oklab(sample.srgb);
  return std::ranges::any_of(papers, [&](ColorVector paper) {
    return std::abs(color.x - paper.x) < kPaperLightnessRange &&
           std::hypot(color.y - paper.y, color.z - paper.z) < kPaperTintRange;
  });
}

// The colors along KAMI 2's palette, which fills the right of the bar below the board. Empty unless they
// account for the cells that are surely paper.
std::vector<ColorVector> palette_below(const IntegralImage& picture, const Lattice& lattice,
                                       const std::vector<CellSample>& paper) {
  const double y = lattice.y.end() + kPaletteDepth * lattice.x.pitch;
  std::vector<ColorVector> palette;
  for (int quarter = kPaletteFirstQuarter; quarter < 4 * lattice.x.count && y < picture.height(); ++quarter)
    palette.push_back(to_oklab(picture.around({lattice.x.at(quarter / 4.0), y}, lattice.x.pitch / 16)));
  const auto matched =
      std::ranges::count_if(paper, [&](const CellSample& sample) { return matches_any(sample, palette); });
  return 3 * matched > 2 * std::ssize(paper) ? palette : std::vector<ColorVector>{};
}

// What is known of a cell that has the backdrop's pale colors.
struct PaleCell {
  std::size_t index;
  std::optional<float> grain;  // Over that of the paper, if it can be measured.
  bool off_palette;            // No paper of this level has its color.
  bool glaring;                // So bright that the screen has clipped any grain.
  bool is_sliver;
  bool dim;  // Darker than all but one corner of the backdrop.

  bool is_smooth() const { return grain && *grain < kSmooth; }
};

std::vector<PaleCell> pale_cells(const IntegralImage& picture, const Lattice& lattice,
                                 const std::vector<CellSample>& samples) {
  std::vector<CellSample> vivid;
  std::ranges::remove_copy_if(samples, std::back_inserter(vivid), is_pale);
  std::vector<float> grains(vivid.size());
  std::ranges::transform(vivid, grains.begin(), &CellSample::grain);
  const float paper = grains.empty() ? 0 : median(std::move(grains));
  const std::vector<ColorVector> palette = palette_below(picture, lattice, vivid);
  std::vector<PaleCell> cells;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const CellSample& sample = samples[i];
    if (!is_pale(sample) || sample.is_clear) continue;
    std::optional<float> grain =
        paper > kMeasurableGrain ? grain_near(sample, samples, lattice.x.pitch) : std::nullopt;
    if (grain) *grain /= paper;
    cells.push_back({i, grain, !palette.empty() && !matches_any(sample, palette),
                     std::max({sample.srgb.x, sample.srgb.y, sample.srgb.z}) > kClippedChannel,
                     sample.is_sliver, to_oklab(sample.srgb).x < kBackdropUsualLightness});
  }
  return cells;
}

void mark_backdrop(const std::vector<PaleCell>& cells, Holes& holes) {
  // JPEG and glare smooth a cell of white paper here and there, but a level with holes has many.
  const bool has_holes = std::ranges::count_if(cells, [](const PaleCell& cell) {
                           return cell.off_palette || cell.is_smooth();
                         }) > kMostSmoothByChance;
  for (const PaleCell& cell : cells) {
    const bool smooth = cell.is_smooth();
    const bool unclear = !cell.grain || (*cell.grain >= kSurelySmooth && *cell.grain <= kSurelyPaper);
    if (cell.off_palette) {
      holes.is_hole[cell.index] = true;
      // Glare takes a cell or two of paper off the palette.
      holes.doubtful[cell.index] = cell.grain.value_or(0) > (has_holes ? kTooRoughForBackdrop : kSurelyPaper);
    } else if (has_holes) {
      holes.is_hole[cell.index] = smooth;
      holes.doubtful[cell.index] = unclear || (smooth && (cell.glaring || cell.dim));
    } else {
      holes.doubtful[cell.index] = (smooth || (!cell.grain && !cell.is_sliver)) && !cell.glaring;
    }
  }
}

}  // namespace

// KAMI's board is ten cells of paper across the whole screen, and its palette lies right against it.
std::optional<Window> kami_window(const IntegralImage& picture, const LatticeEvidence& evidence) {
  const Lattice all = evidence.lattice_of(evidence.all());
  const bool tall = picture.height() > picture.width();
  const auto [shorter, longer] = std::minmax({picture.width(), picture.height()});
  const auto spans = [](const Axis& axis, int length) {
    return on_border(axis, 0, length) && on_border(axis, axis.count, length);
  };
  const Axis& across = tall ? all.x : all.y;
  const Axis& along = tall ? all.y : all.x;
  if (across.count != kKamiShortSide || all.gap > all.x.pitch * kWidestCrease || !spans(across, shorter))
    return std::nullopt;
  if (along.count != kKamiLongSide && spans(along, longer)) return std::nullopt;
  const std::optional<Window> window = tall ? evidence.best_window(kKamiLongSide, kKamiShortSide)
                                            : evidence.best_window(kKamiShortSide, kKamiLongSide);
  if (!window || paper_share(picture, evidence.lattice_of(*window)) <= kKamiPaperShare) return std::nullopt;
  // JPEG gives a grain to the small cells of any app, but not to the plain bars above and below them.
  const bool is_paper_throughout = std::ranges::all_of(kSides, [&](Side side) {
    return paper_share(picture, evidence.lattice_of(side.outermost(*window))) > kKamiRimPaperShare;
  });
  return is_paper_throughout ? window : std::nullopt;
}

// KAMI 2 shows its backdrop both through holes and around the board, so edges alone cannot tell the size.
bool looks_like_kami2(const IntegralImage& picture, const LatticeEvidence& evidence, Window window) {
  const int cols = kKami2Size.cols;
  const int rows = Lattice::slot_rows(Tiling::triangle, kKami2Size.rows);
  if (window.cols.size() > cols + 1 || evidence.all().rows.size() < rows) return false;
  if (window.cols.size() == cols && window.rows.size() == rows) return true;
  const Lattice lattice = evidence.lattice_of(window);
  const auto is_paper = [&] { return paper_share(picture, lattice) > kKami2PaperShare; };
  // The palette lies right against the board, and its edges may line up with the columns.
  if (window.cols.size() == cols && window.rows.size() > rows && is_paper()) return true;
  const bool is_open = !cells_at_unsure_sides(picture, lattice).empty();
  return is_open && (evidence.all().cols.size() == cols || is_paper());
}

void find_kami2_backdrop(const IntegralImage& picture, const Lattice& lattice,
                         const std::vector<CellSample>& samples, Holes& holes) {
  mark_backdrop(pale_cells(picture, lattice, samples), holes);
}

}  // namespace minpaint::screenshot
