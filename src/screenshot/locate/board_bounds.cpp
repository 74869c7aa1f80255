#include "screenshot/locate/board_bounds.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "screenshot/games/kami.hpp"
#include "screenshot/locate/backdrop.hpp"
#include "screenshot/locate/furniture.hpp"
#include "screenshot/pixels/tolerances.hpp"

namespace minpaint::screenshot {
namespace {

constexpr float kBlankEdge = 0.25;
constexpr int kDeepestButtons = 4;  // In cells.
// The mean edge between the slots of a frame, and between tiles.
constexpr double kFrameEdge = 0.45;
constexpr double kTileEdge = 0.96;
constexpr float kMixedSlot = 0.5;

template <class Test>
bool any_slot(Window window, Test test) {
  for (int row = window.rows.first; row < window.rows.end; ++row) {
    for (int col = window.cols.first; col < window.cols.end; ++col) {
      if (test(row, col)) return true;
    }
  }
  return false;
}

class BoundsFinder {
 public:
  BoundsFinder(const IntegralImage& picture, const LatticeEvidence& evidence)
      : picture_(picture), evidence_(evidence), all_(evidence.lattice_of(evidence.all())) {}

  // A row of buttons can line up with the cells, but background runs between it and the board.
  Window without_buttons(Window window) const {
    for (const Side side : kSides) {
      Window rest = window;
      for (int depth = 0; depth < kDeepestButtons && side.span(rest).size() > 2 * depth + 3; ++depth) {
        const Window strip = side.outermost(rest);
        rest = side.without_outermost(rest);
        if (is_blank(strip) && has_open_ends(strip, side)) window = rest;
      }
    }
    return window;
  }

  // Where every cell is a tile of its own, rims with few gaps in them are the frame or the background.
  Window without_frame(const Window window) const {
    if (all_.gap == 0) return window;
    Window core = window;
    std::vector<Window> rims;
    for (const Side side : kSides) {
      while (side.span(core).size() > 3 && evidence_.mean_edge_within(side.outermost(core)) < kFrameEdge) {
        rims.push_back(side.outermost(core));
        core = side.without_outermost(core);
      }
    }
    const bool flooded = std::ranges::any_of(rims, [&](Window rim) { return has_color_of(core, rim); });
    return !flooded && evidence_.mean_edge_within(core) > kTileEdge ? core : window;
  }

  // Plain cells at the picture's border have no edge beyond them to draw the window out.
  Window grown_to_borders(const Window found) const {
    Window window = found;
    Window all = evidence_.all();
    const bool whole_cells = fills_picture(all);
    for (const Side side : kSides) {
      Window grown = window;
      side.line(grown) = side.line(all);
      const Window added = side.between(window, all);
      const bool mixed =
          any_slot(added, [&](int row, int col) { return evidence_.mixture(row, col) > kMixedSlot; });
      if (mixed || added.rows.size() * added.cols.size() == 0 || !at_border(grown, side)) continue;
      const bool completes = whole_cells && side.without_outermost(all) == found;
      if (!closed(window, side) || (whole_cells && has_color_of(window, added)) || completes) window = grown;
    }
    return window;
  }

  // A margin of just one cell, or a panel's edge just one cell out, looks like blank rows in a color of
  // their own.
  Window without_margins(Window window) const {
    Window core = window;
    int sides_peeled = 0;
    for (const Side side : kSides) {
      const Window before = core;
      while (side.span(core).size() > 2 && is_blank(side.outermost(core)))
        core = side.without_outermost(core);
      sides_peeled += core == before ? 0 : 1;
    }
    const bool all_round = sides_peeled == 4;
    if (!all_round && fills_picture(window)) return window;
    for (const Side side : kSides) {
      while (side.line(window) != side.line(core)) {
        const Window strip = side.outermost(window);
        if (has_color_of(core, strip) || (!all_round && has_edges_at_ends(strip, side))) break;
        window = side.without_outermost(window);
      }
    }
    return window;
  }

 private:
  bool at_border(Window window, Side side) const {
    const bool vertical = side.direction == Direction::vertical;
    return on_border(vertical ? all_.x : all_.y, side.line(window),
                     vertical ? picture_.width() : picture_.height());
  }

  bool fills_picture(Window window) const {
    return std::ranges::all_of(kSides, [&](Side side) { return at_border(window, side); });
  }

  bool closed(Window window, Side side) const {
    return is_closed(picture_, evidence_.lattice_of(window), side.direction,
                     side.is_far ? side.span(window).size() : 0);
  }

  bool is_blank(Window strip) const {
    return evidence_.mean_edge_within(strip) < kBlankEdge &&
           !any_slot(
               strip,
               [&](int row, int col) {
                 const ColorVector before =
                     color_at(std::max(row - 1, strip.rows.first), std::max(col - 1, strip.cols.first));
                 return distance(color_at(row, col), before) > kLikeColor;
               });
  }

  // The ends of a strip that lies along `side`.
  static std::array<Side, 2> ends_of(Side side) {
    const Direction other =
        side.direction == Direction::vertical ? Direction::horizontal : Direction::vertical;
    return {{{other, false}, {other, true}}};
  }

  bool has_open_ends(Window strip, Side side) const {
    return std::ranges::none_of(ends_of(side), [&](Side end) { return closed(strip, end); });
  }

  bool has_edges_at_ends(Window strip, Side side) const {
    return std::ranges::all_of(ends_of(side),
                               [&](Side end) { return !at_border(strip, end) && closed(strip, end); });
  }

  ColorVector color_at(int row, int col) const {
    return picture_.around(all_.center({row, col}), all_.x.pitch / 4);
  }

  bool has_color_of(Window core, Window strip) const {
    const ColorVector color =
        color_at(strip.rows.first + strip.rows.size() / 2, strip.cols.first + strip.cols.size() / 2);
    return any_slot(core, [&](int row, int col) { return distance(color_at(row, col), color) < kLikeColor; });
  }

  const IntegralImage& picture_;
  const LatticeEvidence& evidence_;
  Lattice all_;
};

// A board that is no rectangle ends at its outermost cells, and no edge runs all along such a side.
Location without_backdrop(const IntegralImage& picture, const LatticeEvidence& evidence, const Window found) {
  const Lattice wide = evidence.lattice_of(found);
  const Backdrop backdrop = find_backdrop(picture, wide, sample_cells(picture, wide));
  const auto is_backdrop = [&](int row, int col) {
    return backdrop.covers[(row - found.rows.first) * wide.cols() + col - found.cols.first];
  };
  Window window = found;
  std::vector<Side> straight_sides;
  for (const Side side : kSides) {
    while (side.span(window).size() > 2 && !any_slot(side.outermost(window), std::not_fn(is_backdrop)))
      window = side.without_outermost(window);
  }
  for (const Side side : kSides) {
    if (!any_slot(side.outermost(window), is_backdrop)) straight_sides.push_back(side);
  }
  const Lattice lattice = evidence.lattice_of(window);
  return {.lattice = lattice, .unsure = cells_at_unsure_sides(picture, lattice, false, straight_sides)};
}

}  // namespace

Location settle_bounds(const IntegralImage& picture, const LatticeEvidence& evidence, Window window) {
  if (const std::optional<Window> kami = kami_window(picture, evidence))
    return {.lattice = evidence.lattice_of(*kami), .screen = GameScreen::kami};
  const BoundsFinder finder(picture, evidence);
  window = finder.without_frame(finder.without_buttons(window));
  const Trimmed trimmed =
      without_furniture(picture, evidence, finder.without_margins(finder.grown_to_borders(window)));
  Location location = without_backdrop(picture, evidence, trimmed.board);
  const Window board = evidence.window_of(location.lattice);
  for (const Window band : trimmed.possible_margins) {
    for (const Place slot : band.slots()) {
      if (board.contains(slot))
        location.may_be_margin.push_back({slot.row - board.rows.first, slot.col - board.cols.first});
    }
  }
  return location;
}

}  // namespace minpaint::screenshot
