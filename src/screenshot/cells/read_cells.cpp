#include "screenshot/cells/read_cells.hpp"

#include <algorithm>

#include "screenshot/cells/holes.hpp"
#include "screenshot/cells/markers.hpp"
#include "screenshot/colors/board_colors.hpp"
#include "screenshot/colors/color_names.hpp"
#include "screenshot/games/overflowing_palette.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::screenshot {
namespace {

constexpr float kMixedCell = 0.36;
constexpr int kCellsPerMixedCell = 5;  // With fewer, the lattice is wrong.
constexpr std::size_t kMostKindsOfDoubt = 2;

std::vector<Place> places_where(const std::vector<bool>& flags, int cols) {
  std::vector<Place> places;
  for (int cell = 0; cell < std::ssize(flags); ++cell) {
    if (flags[cell]) places.push_back({cell / cols, cell % cols});
  }
  return places;
}

std::string size_of(const Lattice& lattice) {
  return fmt::format("{}x{}", lattice.rows(), lattice.cols());
}

void require_colors(const BoardColors& colors, const Lattice& lattice, std::optional<int> count) {
  const ColorGroups& groups = colors.groups;
  const std::string found = fmt::format("found {} cells in the picture, but", size_of(lattice));
  if (count && groups.count < *count && colors.buttons != *count)
    fail("{} only {} of the {} colors that {} asks for", found, groups.count, *count, option("colors"));
  if (count) return;
  if (groups.count <= 1)
    fail("{} no clear colors among them: try {}, or {} around the board", found, option("colors"),
         option("crop"));
  if (groups.count > ColorGroups::kMost ||
      2 * std::ranges::count(groups.doubtful, true) > std::ssize(groups.doubtful))
    fail("{} cannot tell their colors apart: try {}", found, option("colors"));
}

Doubt doubt_about(const OpenCase& open, const ColorGroups& groups, const std::vector<std::string>& names,
                  int cols) {
  Doubt doubt;
  for (const int cell : open.cells) doubt.cells.push_back({cell / cols, cell % cols});
  const int group = groups.of_cell[open.cells.front()];
  if (group < 0) {
    doubt.reason = fmt::format("taken for walls, but may be a color (try {})", option("colors"));
  } else if (open.kind == Suspect::Kind::wall) {
    doubt.reason = fmt::format("may be walls and not a color (try {})", option("holes", names[group]));
  } else if (open.kind == Suspect::Kind::highlight) {
    doubt.reason = fmt::format("read as {}, but may be a highlight or a color of its own (try {})",
                               names[group], option("colors"));
  } else {
    doubt.reason =
        fmt::format("a color that is found nowhere else, and may be none of the game's (try {} or {})",
                    option("colors"), option("holes", names[group]));
  }
  return doubt;
}

}  // namespace

Reading read_cells(const IntegralImage& picture, const Location& location, const Surroundings& surroundings,
                   const Hints& hints) {
  const Lattice& lattice = location.lattice;
  std::vector<CellSample> samples = sample_cells(picture, lattice);
  Backdrop backdrop{std::vector<bool>(samples.size())};
  std::optional<StartMarker> marked;
  if (location.is_unknown_squares()) {
    backdrop = find_backdrop(picture, lattice, samples);
    marked = see_past_markers(picture, lattice, backdrop.covers, samples);
  }
  const Holes holes = find_holes(picture, location, samples, backdrop);
  std::vector<bool> mixed(samples.size());
  for (std::size_t cell = 0; cell < samples.size(); ++cell)
    mixed[cell] = samples[cell].mixed_share > kMixedCell && !backdrop.covers[cell];
  if (kCellsPerMixedCell * std::ranges::count(mixed, true) > std::ssize(mixed)) {
    fail(
        "the best fit to the picture, {}, leaves many cells in two colors: try {} around the board, with {} "
        "and {}",
        size_of(lattice), option("crop"), option("size"), option("tiling"));
  }
  if (std::ranges::count(holes.is_hole, false) == 0)
    fail("the board in the picture has only holes: try {} around it", option("crop"));
  BoardColors colors = find_board_colors(location, samples, holes.is_hole, surroundings, hints);
  const ColorGroups& groups = colors.groups;
  require_colors(colors, lattice, hints.colors);

  std::vector<Doubt> doubts{
      {fmt::format("the board may go on past this side (try {} or {})", option("size"), option("crop")),
       location.unsure},
      {fmt::format("partly covered, or of two colors (try {})", option("size")),
       places_where(mixed, lattice.cols())},
      {"could be either background or a color", places_where(holes.doubtful, lattice.cols())},
      {fmt::format("close to another color (try {})", option("colors")),
       places_where(groups.doubtful, lattice.cols())}};
  std::erase_if(doubts, [](const Doubt& doubt) { return doubt.cells.empty(); });
  if (doubts.size() > kMostKindsOfDoubt && location.layout == Layout::unknown && !hints.colors) {
    fail(
        "the best fit to the picture, {}, is in doubt in too many ways: try {} around the board, with {} and "
        "{}",
        size_of(lattice), option("crop"), option("size"), option("colors"));
  }
  const std::vector<std::string> names = name_colors(colors.screen_colors);
  for (const OpenCase& open : colors.open_cases)
    doubts.push_back(doubt_about(open, groups, names, lattice.cols()));

  Cells cells;
  for (const int group : groups.of_cell) cells.push_back(group < 0 ? kHole : group);
  Reading reading{
      Board(lattice.rows(), lattice.cols(), {names.begin(), names.end()}, std::move(cells), lattice.tiling),
      std::move(colors.screen_colors), lattice, std::move(doubts)};
  if (surroundings.palette_frame) {
    reading.has_frame = true;
    reading.frame_color = name_frame_color(*surroundings.palette_frame, reading.screen_colors, names);
  } else if (marked && !hints.has_locked_tiles &&
             groups.of_cell[reading.board.index_of(marked->place)] >= 0) {
    reading.marked_cell = marked->place;  // Overflowing Palette has no start, only a cursor.
    reading.is_mark_certain = marked->is_certain;
  }
  return reading;
}

}  // namespace minpaint::screenshot
