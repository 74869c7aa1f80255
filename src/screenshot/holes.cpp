#include "screenshot/holes.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <optional>

namespace minpaint::screenshot {
namespace {

constexpr float kSameAsBackground = 14;
// A cell's grain over that of the paper around it.
constexpr float kSurelySmooth = 0.4;
constexpr float kSmooth = 0.55;
constexpr float kSurelyPaper = 0.7;

// KAMI 2's backdrop is a gradient of pastels.
bool is_pale(const CellSample& sample) {
  const ColorVector color = to_oklab(sample.srgb);
  return color.x > 68 && std::hypot(color.y, color.z) < 8.5;
}

// One cell has too little grain to go by, so cells nearby that look the same are counted with it.
float grain_near(const CellSample& cell, const std::vector<CellSample>& samples, double pitch) {
  std::vector<float> grains;
  for (const CellSample& other : samples) {
    const Point apart = other.center - cell.center;
    if (std::hypot(apart.x, apart.y) < 1.3 * pitch && distance(other.srgb, cell.srgb) < 14)
      grains.push_back(other.grain);
  }
  return (median(std::move(grains)) * 2 + cell.grain) / 3;
}

// Whether `sample` could be paper of one of these Oklab colors, under other light.
bool matches_any(const CellSample& sample, const std::vector<ColorVector>& papers) {
  const ColorVector color = to_oklab(sample.srgb);
  return std::ranges::any_of(papers, [&](ColorVector paper) {
    return std::abs(color.x - paper.x) < 20 && std::hypot(color.y - paper.y, color.z - paper.z) < 3;
  });
}

// The colors along KAMI 2's palette, which fills the right of the bar below the board. Empty unless they
// account for the cells that are surely paper.
std::vector<ColorVector> palette_below(const IntegralImage& picture, const Lattice& lattice,
                                       const std::vector<CellSample>& paper) {
  const double y = lattice.y.end() + 0.9 * lattice.x.pitch;
  std::vector<ColorVector> palette;
  for (int quarter = 17; quarter < 4 * lattice.x.count && y < picture.height(); ++quarter)
    palette.push_back(to_oklab(picture.around({lattice.x.at(quarter / 4.0), y}, lattice.x.pitch / 10)));
  const auto matched =
      std::ranges::count_if(paper, [&](const CellSample& sample) { return matches_any(sample, palette); });
  return 3 * matched > 2 * std::ssize(paper) ? palette : std::vector<ColorVector>{};
}

// What is known of a cell that has the backdrop's pale colors.
struct PaleCell {
  std::size_t index;
  std::optional<float> grain;  // Over that of the paper, if the paper has any.
  bool off_palette;            // No paper of this level has its color.
  bool glaring;                // So bright that the screen has clipped any grain.
  bool dim;                    // Darker than all but one corner of the backdrop.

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
    const std::optional<float> grain =
        paper > 0.3 ? std::optional(grain_near(sample, samples, lattice.x.pitch) / paper) : std::nullopt;
    cells.push_back({i, grain, !palette.empty() && !matches_any(sample, palette),
                     std::max({sample.srgb.x, sample.srgb.y, sample.srgb.z}) > 248,
                     to_oklab(sample.srgb).x < 82});
  }
  return cells;
}

void find_backdrop(const std::vector<PaleCell>& cells, Holes& holes) {
  // JPEG and glare smooth a cell of white paper here and there, but a level with holes has many.
  const bool has_holes = std::ranges::count_if(cells, [](const PaleCell& cell) {
                           return cell.off_palette || cell.is_smooth();
                         }) > 4;
  for (const PaleCell& cell : cells) {
    const bool smooth = cell.is_smooth();
    const bool unclear = !cell.grain || (*cell.grain >= kSurelySmooth && *cell.grain <= kSurelyPaper);
    if (cell.off_palette) {
      holes.is_hole[cell.index] = true;
      holes.doubtful[cell.index] = cell.grain.value_or(0) > 2;
    } else if (has_holes) {
      holes.is_hole[cell.index] = smooth;
      holes.doubtful[cell.index] = unclear || (smooth && (cell.glaring || cell.dim));
    } else {
      holes.doubtful[cell.index] = (smooth || !cell.grain) && !cell.glaring;
    }
  }
}

std::optional<ColorVector> if_uniform(const std::vector<ColorVector>& colors) {
  if (colors.empty()) return std::nullopt;
  const ColorVector usual = median(colors);
  const auto alike = std::ranges::count_if(
      colors, [&](ColorVector color) { return distance(color, usual) < 2 * kSameAsBackground; });
  return 3 * alike > 2 * std::ssize(colors) ? std::optional(usual) : std::nullopt;
}

std::optional<ColorVector> color_around(const IntegralImage& picture, const Lattice& lattice) {
  const auto& [tiling, x, y, gap] = lattice;
  const double out = std::max(2.5, x.pitch * 0.12) + gap / 2;
  std::vector<ColorVector> colors;
  const auto look = [&](Point point) {
    if (point.x >= 0 && point.x < picture.width() && point.y >= 0 && point.y < picture.height())
      colors.push_back(picture.around(point, 1));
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
      lattice.tiling == Tiling::square ? color_between(picture, lattice) : std::nullopt;
  // Gaps too thin to measure still show the background. Any other color there is that of a large region.
  if (between && lattice.gap == 0 && (!around || distance(*around, *between) >= kSameAsBackground))
    between.reset();
  const auto matches = [](const CellSample& sample, std::optional<ColorVector> color) {
    return color && distance(sample.srgb, *color) < kSameAsBackground;
  };
  for (std::size_t cell = 0; cell < samples.size(); ++cell) {
    const CellSample& sample = samples[cell];
    if (sample.is_clear) continue;
    holes.is_hole[cell] = matches(sample, between) && (!around || matches(sample, around));
    holes.doubtful[cell] = matches(sample, between) || matches(sample, around);
  }
}

}  // namespace

Holes find_holes(const IntegralImage& picture, const Location& location,
                 const std::vector<CellSample>& samples) {
  Holes holes{{}, std::vector<bool>(samples.size())};
  for (const CellSample& sample : samples) holes.is_hole.push_back(sample.is_clear);
  const Lattice& lattice = location.lattice;
  if (lattice.tiling == Tiling::triangle && location.is_kami) {
    find_backdrop(pale_cells(picture, lattice, samples), holes);
  } else if (!location.is_kami) {
    find_background(picture, lattice, samples, holes);
  }
  return holes;
}

}  // namespace minpaint::screenshot
