// For boards of any outline, as those of hexagons mostly are. The outside spreads in from the picture's
// border, through slots of two colors and across sides that show no edge. What it cannot reach is the board.
#include "screenshot/locate/enclosure.hpp"

#include <algorithm>

#include "screenshot/pixels/tolerances.hpp"
#include "text/reading_watch.hpp"

namespace minpaint::screenshot {
namespace {

constexpr double kProbeReach = 0.6;    // Of the way from a cell's center to its side.
constexpr double kProbeRadius = 0.05;  // In cell widths.
constexpr std::size_t kFewestEnclosed = 12;

class Enclosure {
 public:
  Enclosure(const IntegralImage& picture, const Lattice& lattice)
      : picture_(picture), lattice_(lattice), all_(all_cells(lattice)), is_taken_(all_.slots().size()) {}

  std::optional<Location> find() {
    std::vector<Place> border = all_.slots();
    std::erase_if(border, [&](Place slot) { return is_whole(slot); });
    spread(border, [&](Place from, Place to) { return is_mixed(to) || is_open(from, to); });
    std::vector<Place> board;
    for (const Place slot : all_.slots()) {
      if (is_taken_[index(slot)]) continue;
      std::vector<Place> patch = spread({slot}, [](Place, Place) { return true; });
      if (patch.size() > board.size()) board = std::move(patch);
    }
    return board.size() < kFewestEnclosed ? std::nullopt : std::optional(location_of(board));
  }

 private:
  int index(Place slot) const { return slot.row * lattice_.cols() + slot.col; }
  ColorVector color_at(Point point) const {
    return picture_.around(point, std::max(0.5, lattice_.x.pitch * kProbeRadius));
  }
  bool shows(Point point) const { return picture_.contains(point) && !picture_.is_clear(point); }

  Polygon probes_of(Place slot) const {
    Polygon corners = lattice_.outline(slot);
    const Point center = middle_of(corners);
    for (Point& corner : corners) corner = center + (corner - center) * kProbeReach;
    return corners;
  }
  bool is_whole(Place slot) const {
    return std::ranges::all_of(probes_of(slot), [&](Point probe) { return shows(probe); });
  }
  // One probe of a hexagon's six may fall on a cursor.
  bool is_mixed(Place slot) const {
    std::vector<ColorVector> colors;
    for (const Point probe : probes_of(slot)) colors.push_back(color_at(probe));
    return share_near(colors, median(colors), kSecondColor) < 0.8;
  }
  bool is_open(Place from, Place to) const {
    const auto toward = [&](Place a, Place b) {
      return lattice_.center(a) + (lattice_.center(b) - lattice_.center(a)) * (kProbeReach / 2);
    };
    return shows(toward(from, to)) &&
           distance(color_at(toward(from, to)), color_at(toward(to, from))) < kSameColor;
  }

  template <class Test>
  std::vector<Place> spread(std::vector<Place> slots, Test crosses) {
    for (const Place slot : slots) is_taken_[index(slot)] = true;
    for (std::size_t i = 0; i < slots.size(); ++i) {
      ReadingWatch::step(16);
      const Place from = slots[i];
      for (const CellSide& side : definition_of(lattice_.tiling).shape_at(from).sides) {
        const Place to{from.row + side.across.row, from.col + side.across.col};
        if (!all_.contains(to) || is_taken_[index(to)] || !crosses(from, to)) continue;
        is_taken_[index(to)] = true;
        slots.push_back(to);
      }
    }
    return slots;
  }

  // The tiling fixes the shape of the first cell, so the board may need holes before its own first cells.
  Location location_of(std::vector<Place> board) const {
    int top = std::ranges::min(board, {}, &Place::row).row;
    double shift = 0;
    if (lattice_.tiling == Tiling::hex && top % 2 == 1) {
      shift = 0.5;
      for (Place& slot : board) slot.col -= slot.row % 2 == 0 ? 1 : 0;
    }
    const auto [left, right] = std::ranges::minmax(board, {}, &Place::col);
    if (lattice_.tiling == Tiling::triangle) top -= (top + left.col) % 2;
    const int rows = std::ranges::max(board, {}, &Place::row).row + 1 - top;
    const int cols = right.col + 1 - left.col;
    Location location{
        .lattice = {lattice_.tiling,
                    {lattice_.x.at(left.col + shift), lattice_.x.pitch, cols},
                    {lattice_.y.at(top), lattice_.y.pitch, Lattice::slot_rows(lattice_.tiling, rows)}},
        .is_outside = std::vector<bool>(static_cast<std::size_t>(rows) * cols, true)};
    for (const auto [row, col] : board) location.is_outside[(row - top) * cols + col - left.col] = false;
    return location;
  }

  const IntegralImage& picture_;
  const Lattice& lattice_;
  Window all_;
  std::vector<bool> is_taken_;
};

}  // namespace

std::optional<Location> locate_enclosed(const IntegralImage& picture, const Lattice& lattice) {
  return Enclosure(picture, lattice).find();
}

}  // namespace minpaint::screenshot
