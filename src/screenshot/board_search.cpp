#include "screenshot/board_search.hpp"

#include <algorithm>

#include "screenshot/cells/read_cells.hpp"
#include "screenshot/locate/by_lines.hpp"
#include "screenshot/locate/discs.hpp"
#include "screenshot/locate/enclosure.hpp"

namespace minpaint::screenshot {
namespace {

// In pixels.
constexpr int kLeastSide = 24;  // A smaller picture has no room for a lattice.
constexpr double kLargeCell = 16;

constexpr double kScreenWide = 0.9;  // Of the picture.

Size size_in_cells(const Lattice& lattice) {
  return {lattice.rows(), lattice.cols()};
}

Surroundings surroundings_of(const IntegralImage& picture, const Lattice& lattice, const Hints& hints) {
  return {find_swatches(picture, lattice), lattice.tiling == Tiling::square
                                               ? find_palette_frame(picture, lattice, hints.has_locked_tiles)
                                               : std::nullopt};
}

Contours turned_by(const Lattice& lattice, Contours contours) {
  for (EdgePoint& point : contours.points) point.place = lattice.turned(point.place);
  for (EdgeSegment& segment : contours.segments) {
    segment.center = lattice.turned(segment.center);
    segment.heading = lattice.turned(segment.heading);
  }
  return contours;
}

double boldness_on(const Lattice& lattice, const std::vector<EdgePoint>& points) {
  double sum = 0;
  for (const auto& [place, boldness] : points) {
    const Point at = place - lattice.top_left();
    if (at.x > -1 && at.y > -1 && at.x < lattice.size().x + 1 && at.y < lattice.size().y + 1) sum += boldness;
  }
  return sum;
}

}  // namespace

std::optional<Reading> BoardSearch::read(Box box, bool tries_other_views) {
  const View plain = plain_view(box);
  const IntegralImage pixels = plain.pixels_of(image_);
  if (!has_room(pixels)) return std::nullopt;
  const Contours contours = find_contours(pixels);
  is_noisy_ = has_camera_noise(pixels);
  has_filled_corners_ = has_filled_corners(pixels);
  for (const View& view :
       tries_other_views ? views_of(plain, pixels, contours.segments) : std::vector{plain}) {
    if (view.is_for_small_cells && has_large_cells_) continue;
    std::optional<Reading> reading = view == plain ? read_sight({view, pixels, contours}) : read_view(view);
    if (reading) return reading;
  }
  return std::nullopt;
}

void BoardSearch::refuse() const {
  if (fault_) throw Refusal(*fault_);
  if (!hints_.size)
    fail("found no board in the picture: try {} around it, with {}", option("crop"), option("size"));
  fail("found no board of {}x{} in the picture: try {} around it", hints_.size->rows, hints_.size->cols,
       option("crop"));
}

bool BoardSearch::has_room(const IntegralImage& pixels) const {
  return hints_.size ? pixels.width() >= 2 * hints_.size->cols && pixels.height() >= 2 * hints_.size->rows
                     : std::min(pixels.width(), pixels.height()) >= kLeastSide;
}

std::optional<Reading> BoardSearch::read_view(const View& view) {
  const IntegralImage pixels = view.pixels_of(image_);
  return has_room(pixels) ? read_sight({view, pixels, find_contours(pixels)}) : std::nullopt;
}

std::optional<Reading> BoardSearch::read_sight(const Sight& sight) {
  if (hints_.tiling.value_or(Tiling::square) == Tiling::square) {
    const std::optional<Location> discs = locate_discs(sight.pixels);
    if (discs && hints_.size.value_or(size_in_cells(discs->lattice)) == size_in_cells(discs->lattice)) {
      if (std::optional<Reading> reading = read_at(sight, *discs)) return reading;
    }
  }
  std::vector<Location> lined;
  if (hints_.tiling != Tiling::hex) lined = locate_by_lines(sight.pixels, hints_);
  // A level of KAMI 2 may well be drawn in hexagons.
  if (hints_.tiling != Tiling::square && (lined.empty() || lined.front().screen == GameScreen::unknown)) {
    const std::optional<Honeycomb> honeycomb =
        find_honeycomb(sight.contours, {1.0 * sight.pixels.width(), 1.0 * sight.pixels.height()});
    if (honeycomb && hints_.tiling.value_or(honeycomb->lattice.tiling) == honeycomb->lattice.tiling) {
      std::optional<Reading> reading = read_enclosed(sight, *honeycomb);
      if (reading || honeycomb->rules_out_squares) return reading;
    }
  }
  for (const Location& location : lined) {
    if (std::optional<Reading> reading = read_at(sight, location)) return reading;
  }
  return std::nullopt;
}

// The stages that follow know only of rows that run across.
std::optional<Reading> BoardSearch::read_enclosed(const Sight& sight, Honeycomb honeycomb) {
  const Contours contours = turned_by(honeycomb.lattice, sight.contours);
  const bool is_transposed = std::exchange(honeycomb.lattice.is_transposed, false);
  const IntegralImage pixels = is_transposed ? sight.pixels.transposed() : sight.pixels;
  const std::optional<Location> location = locate_enclosed(pixels, honeycomb.lattice);
  if (!location || boldness_on(location->lattice, contours.points) < honeycomb.strength) return std::nullopt;
  const Size size = size_in_cells(location->lattice);
  if (hints_.size.value_or(size) == size)
    return read_at({sight.view, pixels, contours, is_transposed}, *location);
  if (!fault_)
    fault_ = fmt::format("found {}x{} cells in the picture: try it without {}", size.rows, size.cols,
                         option("size"));
  return std::nullopt;
}

std::optional<Reading> BoardSearch::read_at(const Sight& sight, const Location& location) {
  const View& view = sight.view;
  // A side that was open in one view is not closed by the luck of another.
  if (!hints_.size &&
      std::ranges::count(open_sizes_, std::pair(size_in_cells(location.lattice), view.is_straightened())) > 0)
    return std::nullopt;
  Surroundings surroundings = surroundings_in(sight, location);
  // KAMI's paper has a grain of its own, but fills the width of a screenshot.
  const bool may_be_paper = location.screen != GameScreen::unknown &&
                            location.lattice.x.length() > kScreenWide * sight.pixels.width();
  surroundings.is_photograph =
      view.is_straightened() || (is_noisy_ && !may_be_paper && location.screen != GameScreen::kami);
  surroundings.is_turned_screenshot = has_filled_corners_ && !view.is_tilted();
  surroundings.is_excerpt = view.is_excerpt;
  try {
    Reading reading =
        read_cells(sight.pixels, sight.contours.segments, location, std::move(surroundings), hints_);
    if (overlooks_holes(reading.board)) return std::nullopt;
    reading.lattice.is_transposed = sight.is_transposed;
    reading.lattice = view.to_screen(reading.lattice);
    reading.to_picture = view.to_picture;
    reading.is_on_paper = location.screen != GameScreen::unknown;
    return reading;
  } catch (const Refusal& refusal) {
    remember(refusal, view, location.lattice);
    return std::nullopt;
  }
}

// A crop says where the board is. The buttons and the frame that it leaves out are evidence all the same.
Surroundings BoardSearch::surroundings_in(const Sight& sight, const Location& location) const {
  if (location.screen != GameScreen::unknown) return {};
  if (sight.is_transposed || (!hints_.crop && !sight.view.is_excerpt))
    return surroundings_of(sight.pixels, location.lattice, hints_);
  const View wide = sight.view.widened(image_);
  return surroundings_of(wide.pixels_of(image_), wide.from_screen(sight.view.to_screen(location.lattice)),
                         hints_);
}

// Another view may show that walls are walls. If it takes them for a color, it may only have seen less.
bool BoardSearch::overlooks_holes(const Board& board) const {
  return std::ranges::any_of(doubted_holes_, [&](const auto& doubted) {
    return doubted.first == Size{board.rows(), board.cols()} &&
           std::ranges::any_of(doubted.second, [&](Place place) { return board.at(place) != kHole; });
  });
}

void BoardSearch::remember(const Refusal& refusal, const View& view, const Lattice& lattice) {
  // A reading that asks for something other than a crop has found the board.
  const auto is_found = [](const Diagnostic& fault) { return fault.option != "crop"; };
  const bool is_open = dynamic_cast<const OpenSide*>(&refusal) != nullptr;
  if (is_open) open_sizes_.emplace_back(size_in_cells(lattice), view.is_straightened());
  if (const auto* const holes = dynamic_cast<const HolesInDoubt*>(&refusal))
    doubted_holes_.emplace_back(size_in_cells(lattice), holes->cells());
  if (lattice.x.pitch > kLargeCell && (is_open || is_found(refusal.diagnostic()))) has_large_cells_ = true;
  if (fault_ && (is_found(*fault_) || !is_found(refusal.diagnostic()))) return;
  fault_ = refusal.diagnostic();
  if (is_found(*fault_)) doubted_board_ = view.to_screen(lattice);
}

}  // namespace minpaint::screenshot
