#include "screenshot/locate/by_lines.hpp"

#include <algorithm>
#include <cmath>

#include "screenshot/games/kami.hpp"
#include "screenshot/games/kami2_screen.hpp"

namespace minpaint::screenshot {
namespace {

// The part of the picture that a board covers.
constexpr double kLeastShare = 0.02;
constexpr double kNearlyWholeShare = 0.8;
constexpr int kLeastCellsAcross = 3;
constexpr double kMostBoardElongation = 5;
constexpr int kEnoughInnerSides = 8;

// A few edges line up by chance in any picture. With a size, the user vouches that there is a board.
bool is_plausible(const IntegralImage& picture, const Location& location, const Hints& hints) {
  const Lattice& lattice = location.lattice;
  if (hints.size) return true;
  const double share = lattice.x.length() * lattice.y.length() / picture.width() / picture.height();
  const double longer = std::max(lattice.x.length(), lattice.y.length());
  const double shorter = std::min(lattice.x.length(), lattice.y.length());
  // A plain rectangle earns its outline. A board has edges within, though few of them late in a game.
  const double outline = 2 * (longer + shorter) * std::log(lattice.x.pitch);
  const double within =
      std::min(outline / 4, kEnoughInnerSides * lattice.x.pitch * std::log(lattice.x.pitch));
  if (share > kNearlyWholeShare) return location.merit > outline / 4;
  return share > kLeastShare && lattice.rows() >= kLeastCellsAcross && lattice.cols() >= kLeastCellsAcross &&
         longer < kMostBoardElongation * shorter && location.merit > outline + within;
}

std::vector<Location> plausible_locations(const IntegralImage& picture, const Edges& vertical,
                                          const TriangleLines& lines, const Hints& hints) {
  std::vector<Location> locations;
  const auto add = [&](std::optional<Location> location) {
    if (location && is_plausible(picture, *location, hints)) locations.push_back(std::move(*location));
  };
  if (hints.tiling != Tiling::triangle) add(locate_squares(picture, vertical, hints.size));
  if (hints.tiling != Tiling::square && (!hints.size || hints.size->rows > 1))
    add(locate_triangles(picture, lines, hints.size));
  if (locations.size() == 2 && locations[1].merit > std::max(0.0, locations[0].merit))
    std::swap(locations[0], locations[1]);
  // Triangles fit any picture a little, so they get no second chance.
  if (locations.size() == 2 &&
      (locations[0].lattice.tiling == Tiling::square || locations[0].screen != GameScreen::unknown))
    locations.pop_back();
  return locations;
}

}  // namespace

// A size that the picture shows anyway must not spoil the reading, as a search for that size alone can.
std::vector<Location> locate_by_lines(const IntegralImage& picture, const Hints& hints) {
  const Edges vertical(picture, Direction::vertical);
  const TriangleLines lines(picture, vertical);
  if (hints.tiling != Tiling::square && hints.size.value_or(kKami2Size) == kKami2Size) {
    if (std::optional<Location> screen = locate_kami2_screen(picture, lines)) return {std::move(*screen)};
  }
  std::vector<Location> found = plausible_locations(picture, vertical, lines, {.tiling = hints.tiling});
  if (!hints.size) return found;
  std::erase_if(found, [&](const Location& location) {
    return Size{location.lattice.rows(), location.lattice.cols()} != hints.size;
  });
  if (found.empty()) {
    found = plausible_locations(picture, vertical, lines, hints);
    // With few edges to go by, the best window may lie within a board that fills the picture.
    if (hints.tiling != Tiling::triangle) found.push_back({.lattice = filling(picture, *hints.size)});
    return found;
  }
  for (Location& location : found) {
    if (!location.unsure.empty()) location.unsure = cells_at_unsure_sides(picture, location.lattice, true);
    location.may_be_margin.clear();
  }
  return found;
}

}  // namespace minpaint::screenshot
