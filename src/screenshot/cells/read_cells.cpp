#include "screenshot/cells/read_cells.hpp"

#include <algorithm>

#include "screenshot/cells/holes.hpp"
#include "screenshot/cells/markers.hpp"
#include "screenshot/check/draw_back.hpp"
#include "screenshot/colors/board_colors.hpp"
#include "screenshot/colors/color_names.hpp"
#include "screenshot/colors/glare.hpp"
#include "screenshot/games/kami2_palette.hpp"
#include "screenshot/games/overflowing_palette.hpp"
#include "screenshot/pixels/polar_color.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::screenshot {
namespace {

constexpr std::size_t kMostOddCells = 2;  // With more, the doubt is about the number of colors.
constexpr int kMostUnseen = 3;            // With more, a region was cut in two.
constexpr int kCellsPerDoubt = 20;  // With fewer, the doubt is about the board and not about some cells.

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
    fail("{} no clear colors among them: try {} around the board, or {}", found, option("crop"),
         option("colors"));
  if (groups.count > ColorGroups::kMost ||
      2 * std::ranges::count(groups.doubtful, true) > std::ssize(groups.doubtful))
    fail("{} cannot tell their colors apart: try {}", found, option("colors"));
}

Doubt doubt_about(const UnsettledCells& open, const ColorGroups& groups,
                  const std::vector<std::string>& names, int cols) {
  Doubt doubt;
  for (const int cell : open.cells) doubt.cells.push_back({cell / cols, cell % cols});
  const int group = groups.of_cell[open.cells.front()];
  if (group < 0) {
    doubt.reason = fmt::format("taken for walls, but may be a color (try {})", option("colors"));
  } else if (open.kind == Suspect::Kind::wall) {
    doubt.reason = fmt::format("may be walls and not a color (try {}, or else {})",
                               option("holes", names[group]), option("colors"));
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

// Buttons close to a board of any outline shut off some background, and may pass for cells themselves.
bool has_ragged_outline(const Location& location, const Holes& holes) {
  std::size_t scraps = 0;
  for (int cell = 0; cell < std::ssize(location.is_outside); ++cell) {
    if (holes.is_hole[cell] && holes.doubtful[cell] &&
        std::ranges::any_of(neighbors_of(cell, location.lattice),
                            [&](int other) { return location.is_outside[other]; }))
      ++scraps;
  }
  return scraps > 1;
}

void require_explained(const Overlay& overlay, const Backdrop& backdrop, const Holes& holes,
                       const Hints& hints) {
  const std::string size = size_of(overlay.location.lattice);
  // Blocks on a screenshot of squares may be the level's design, and have the same regions anyway.
  const Location& location = overlay.location;
  const bool may_have_blocks = hints.size || location.screen != GameScreen::unknown ||
                               location.lattice.gap > 0 ||
                               (location.is_unknown_squares() && !overlay.is_photograph);
  if (misses_borders(overlay) || hides_edges(overlay) || (!may_have_blocks && is_too_fine(overlay))) {
    fail(
        "the best fit to the picture, {}, does not follow its edges: try {} around the board, with {} and {}",
        size, option("crop"), option("size"), option("tiling"));
  }
  // A crop cannot follow the sides of a tilted board, so there the user's word must do.
  if (hints.size && hints.crop && overlay.is_photograph) return;
  // What runs into the board with no edge between may be more cells, whose faint lines the camera has lost.
  const bool may_leak =
      overlay.is_photograph && !backdrop.is_sure && std::ranges::count(backdrop.covers, true) > 0;
  if (may_leak || has_ragged_outline(location, holes) || !location.unsure.empty() ||
      (location.screen == GameScreen::unknown && goes_on(overlay))) {
    throw OpenSide(fmt::format(
        "found {} cells in the picture, but the board may go on past them: try {} around all of it, with {}",
        size, option("crop"), option("size")));
  }
}

// The background's color may be one that the game deals, unless it takes up a whole side.
std::vector<bool> doubtful_holes(const Holes& holes, const BoardColors& colors, const Location& location) {
  const Lattice& lattice = location.lattice;
  std::vector<bool> doubtful = holes.doubtful;
  if (!location.is_unknown_squares() || !location.may_be_margin.empty()) return doubtful;
  const auto is_doubtful = [&](Place place) {
    return holes.doubtful[place.row * lattice.cols() + place.col];
  };
  if (std::ranges::any_of(kSides, [&](Side side) {
        return std::ranges::all_of(side.outermost(all_cells(lattice)).slots(), is_doubtful);
      }))
    return doubtful;
  for (std::size_t cell = 0; cell < doubtful.size(); ++cell)
    doubtful[cell] = doubtful[cell] && !colors.is_dealt[cell];
  return doubtful;
}

bool has_doubtful_color(const ColorGroups& groups) {
  std::vector<std::size_t> doubtful(groups.count);
  std::vector<std::size_t> sure(groups.count);
  for (std::size_t cell = 0; cell < groups.of_cell.size(); ++cell) {
    if (groups.of_cell[cell] >= 0) ++(groups.doubtful[cell] ? doubtful : sure)[groups.of_cell[cell]];
  }
  for (int group = 0; group < groups.count; ++group) {
    if (doubtful[group] > std::max(kMostOddCells, sure[group])) return true;
  }
  return false;
}

std::string refusal_for(const Doubt& doubt, const Lattice& lattice) {
  return fmt::format("found {} cells in the picture, but {} of them are in doubt: {}", size_of(lattice),
                     doubt.cells.size(), doubt.reason);
}

[[noreturn]] void refuse_for(const Doubt& doubt, const Lattice& lattice) {
  throw Refusal(refusal_for(doubt, lattice));
}

bool is_about_gray_walls(const UnsettledCells& open, const std::vector<CellSample>& samples) {
  return open.kind == Suspect::Kind::wall &&
         PolarColor(samples[open.cells.front()].srgb).may_be_tinted_gray();
}

void require_few(const std::vector<Doubt>& doubts, const Lattice& lattice) {
  const std::size_t count = cells_in(doubts).size();
  if (count <= 1 || static_cast<int>(count) * kCellsPerDoubt <= lattice.rows() * lattice.cols()) return;
  refuse_for(std::ranges::max(doubts, {}, [](const Doubt& doubt) { return doubt.cells.size(); }), lattice);
}

}  // namespace

Reading read_cells(const IntegralImage& picture, const std::vector<EdgeSegment>& segments,
                   const Location& location, Surroundings surroundings, const Hints& hints) {
  const Lattice& lattice = location.lattice;
  std::vector<CellSample> samples = sample_cells(picture, lattice, location.shown);
  Backdrop backdrop{location.is_outside, true};
  backdrop.covers.resize(samples.size());
  std::optional<StartMarker> marked;
  if (location.is_unknown_squares()) {
    backdrop = find_backdrop(picture, lattice, samples);
    marked = see_past_markers(picture, lattice, backdrop.covers, samples);
  }
  const Holes holes = find_holes(picture, location, samples, backdrop);
  if (std::ranges::count(holes.is_hole, false) == 0)
    fail("the board in the picture has only holes: try {} around it", option("crop"));
  std::vector<CellSample> evenly_lit = samples;
  if (surroundings.is_photograph)
    surroundings.glare = remove_glare(evenly_lit, holes.is_hole, lattice.x.pitch);
  BoardColors colors = find_board_colors(location, evenly_lit, holes.is_hole, surroundings, hints);
  if (surroundings.is_photograph && location.screen == GameScreen::kami2)
    match_kami2_palette(picture, location, samples, colors);
  const ColorGroups& groups = colors.groups;

  const Overlay overlay{picture,
                        segments,
                        location,
                        samples,
                        groups.of_cell,
                        surroundings.is_photograph,
                        surroundings.is_excerpt};
  require_explained(overlay, backdrop, holes, hints);
  std::vector<bool> mixed = unexplained_cells(overlay);
  for (std::size_t cell = 0; cell < mixed.size(); ++cell)
    mixed[cell] =
        mixed[cell] && !backdrop.covers[cell] && !(location.is_unknown_squares() && holes.is_hole[cell]);
  std::vector<Doubt> doubts{
      {fmt::format("partly covered, or of two colors (try {} and {})", option("crop"), option("size")),
       places_where(mixed, lattice.cols())}};
  require_few(doubts, lattice);
  require_colors(colors, lattice, hints.colors);
  doubts.push_back({fmt::format("could be either background or a color (try {})", option("colors")),
                    places_where(doubtful_holes(holes, colors, location), lattice.cols())});
  const bool is_vouched_for = hints.colors || hints.names_holes;
  // In a screenshot that was only turned, the grain has told paper from holes.
  if (surroundings.is_photograph && !surroundings.is_turned_screenshot &&
      location.screen == GameScreen::kami2) {
    doubts.push_back(
        {fmt::format("pale paper that may hide holes (try a screenshot, or {})", option("colors")),
         places_where(paper_that_may_hide_holes(evenly_lit, groups), lattice.cols())});
    if (!is_vouched_for && doubts.back().cells.size() > kMostOddCells)
      throw HolesInDoubt(refusal_for(doubts.back(), lattice), doubts.back().cells);
  }
  std::vector<bool> close =
      surroundings.is_photograph ? cells_at_unseen_borders(overlay) : std::vector<bool>(samples.size());
  const auto unseen = std::ranges::count(close, true);
  for (std::size_t cell = 0; cell < close.size(); ++cell) close[cell] = close[cell] || groups.doubtful[cell];
  doubts.push_back({fmt::format("close to another color (try {})", option("colors")),
                    places_where(close, lattice.cols())});
  if (!is_vouched_for) require_few(doubts, lattice);
  if (!is_vouched_for && (has_doubtful_color(groups) || unseen > kMostUnseen))
    refuse_for(doubts.back(), lattice);
  const std::vector<std::string> names = name_colors(colors.screen_colors);
  for (const UnsettledCells& open : colors.unsettled) {
    doubts.push_back(doubt_about(open, groups, names, lattice.cols()));
    if (is_vouched_for || open.is_likely || open.cells.size() <= kMostOddCells) continue;
    if (is_about_gray_walls(open, evenly_lit))
      throw HolesInDoubt(refusal_for(doubts.back(), lattice), doubts.back().cells);
    refuse_for(doubts.back(), lattice);
  }
  doubts.push_back({"the board may go on past this side", location.unsure});
  std::erase_if(doubts, [](const Doubt& doubt) { return doubt.cells.empty(); });

  Cells cells;
  for (const int group : groups.of_cell) cells.push_back(group < 0 ? kHole : group);
  Reading reading{
      Board(lattice.rows(), lattice.cols(), {names.begin(), names.end()}, std::move(cells), lattice.tiling),
      std::move(colors.screen_colors), lattice, std::move(doubts)};
  if (surroundings.palette_frame) {
    reading.has_frame = true;
    reading.frame_color = name_frame_color(*surroundings.palette_frame, reading.screen_colors, names,
                                           surroundings.is_photograph);
  } else if (marked && !hints.has_locked_tiles &&
             groups.of_cell[reading.board.index_of(marked->place)] >= 0) {
    reading.marked_cell = marked->place;  // Overflowing Palette has no start, only a cursor.
    reading.is_mark_certain = marked->is_certain;
  }
  return reading;
}

}  // namespace minpaint::screenshot
