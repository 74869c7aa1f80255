#include "screenshot/read_cells.hpp"

#include <algorithm>

#include "screenshot/color_groups.hpp"
#include "screenshot/color_names.hpp"
#include "screenshot/holes.hpp"
#include "screenshot/samples.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::screenshot {
namespace {

constexpr float kMixedCell = 0.36;

std::vector<Place> places_where(const std::vector<bool>& flags, int cols) {
  std::vector<Place> places;
  for (int cell = 0; cell < std::ssize(flags); ++cell) {
    if (flags[cell]) places.push_back({cell / cols, cell % cols});
  }
  return places;
}

std::string size_of(const Lattice& lattice) {
  return std::to_string(lattice.rows()) + "x" + std::to_string(lattice.cols());
}

// The groups of all cells, numbered in order of first appearance, with -1 for a hole.
ColorGroups groups_of(const std::vector<CellSample>& samples, const std::vector<bool>& is_hole, double pitch,
                      std::optional<int> colors) {
  std::vector<PlacedColor> cells;
  for (std::size_t cell = 0; cell < samples.size(); ++cell) {
    if (!is_hole[cell]) cells.push_back({to_oklab(samples[cell].srgb), samples[cell].center * (1 / pitch)});
  }
  if (cells.empty())
    throw Refusal("the board in the picture has only holes: try " + option("crop") + " around it");
  const ColorGroups solid = group_colors(cells, colors);
  ColorGroups all{0, std::vector<int>(samples.size(), -1), std::vector<bool>(samples.size())};
  std::vector<int> number(solid.count, -1);
  for (std::size_t cell = 0, placed = 0; cell < samples.size(); ++cell) {
    if (is_hole[cell]) continue;
    int& group = number[solid.of_cell[placed]];
    if (group < 0) group = all.count++;
    all.of_cell[cell] = group;
    all.doubtful[cell] = solid.doubtful[placed++];
  }
  return all;
}

std::vector<std::vector<ColorVector>> colors_by_group(const std::vector<CellSample>& samples,
                                                      const ColorGroups& groups) {
  std::vector<std::vector<ColorVector>> colors(groups.count);
  for (std::size_t cell = 0; cell < samples.size(); ++cell) {
    if (groups.of_cell[cell] >= 0) colors[groups.of_cell[cell]].push_back(samples[cell].srgb);
  }
  return colors;
}

void require_colors(const ColorGroups& groups, const Lattice& lattice, std::optional<int> colors) {
  const std::string found = "found " + size_of(lattice) + " cells in the picture, but ";
  if (colors && groups.count < *colors) {
    throw Refusal(found + "only " + std::to_string(groups.count) + " of the " + std::to_string(*colors) +
                  " colors that " + option("colors") + " asks for");
  }
  if (colors) return;
  if (groups.count == 1)
    throw Refusal(found + "no clear colors among them: try " + option("colors") + ", or " + option("crop") +
                  " around the board");
  if (groups.count > ColorGroups::kMost ||
      2 * std::ranges::count(groups.doubtful, true) > std::ssize(groups.doubtful))
    throw Refusal(found + "cannot tell their colors apart: try " + option("colors"));
}

}  // namespace

Reading read_cells(const IntegralImage& picture, const Location& location, std::optional<int> colors) {
  const Lattice& lattice = location.lattice;
  const std::vector<CellSample> samples = sample_cells(picture, lattice);
  std::vector<bool> mixed(samples.size());
  for (std::size_t cell = 0; cell < samples.size(); ++cell)
    mixed[cell] = samples[cell].mixed_share > kMixedCell;
  if (5 * std::ranges::count(mixed, true) > std::ssize(mixed)) {
    throw Refusal("the best fit to the picture, " + size_of(lattice) +
                  ", leaves many cells in two colors: try " + option("crop") + " around the board, with " +
                  option("size") + " and " + option("tiling"));
  }
  const Holes holes = find_holes(picture, location, samples);
  const ColorGroups groups = groups_of(samples, holes.is_hole, lattice.x.pitch, colors);
  require_colors(groups, lattice, colors);

  std::vector<Rgb> screen_colors;
  for (const std::vector<ColorVector>& members : colors_by_group(samples, groups))
    screen_colors.push_back(to_rgb(median(members)));
  const std::vector<std::string> names = name_colors(screen_colors);
  Cells cells;
  for (const int group : groups.of_cell) cells.push_back(group < 0 ? kHole : group);
  std::vector<Doubt> doubts{
      {"the board may go on past this side (try " + option("size") + " or " + option("crop") + ")",
       location.unsure},
      {"partly covered, or of two colors (try " + option("size") + ")", places_where(mixed, lattice.cols())},
      {"could be either background or a color", places_where(holes.doubtful, lattice.cols())},
      {"close to another color (try " + option("colors") + ")",
       places_where(groups.doubtful, lattice.cols())}};
  std::erase_if(doubts, [](const Doubt& doubt) { return doubt.cells.empty(); });
  if (doubts.size() > 2 && location.layout == Layout::unknown && !colors) {
    throw Refusal("the best fit to the picture, " + size_of(lattice) +
                  ", is in doubt in too many ways: try " + option("crop") + " around the board, with " +
                  option("size") + " and " + option("colors"));
  }
  return {
      Board(lattice.rows(), lattice.cols(), {names.begin(), names.end()}, std::move(cells), lattice.tiling),
      std::move(screen_colors), lattice, std::move(doubts)};
}

}  // namespace minpaint::screenshot
