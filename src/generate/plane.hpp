#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "generate/grid.hpp"

// A lane is a straight line of cells, and an axis numbers a family of parallel lanes. Styles bound their
// shapes by lanes, so the edges are clean on every tiling.
//
//   axis   squares                triangles   hexagons
//   0      across the long side   columns     rows
//   1      along the long side    a slant     a slant
//   2      -                      the other   the other
namespace minpaint::design {

/// A place on each axis, in half lanes from the middle of the board.
struct Spot {
  std::array<int, 3> lanes = {};

  int operator[](int axis) const { return lanes[axis]; }
  friend Spot operator+(Spot a, Spot b) { return {{a[0] + b[0], a[1] + b[1], a[2] + b[2]}}; }
  friend Spot operator-(Spot a, Spot b) { return {{a[0] - b[0], a[1] - b[1], a[2] - b[2]}}; }
  friend auto operator<=>(const Spot&, const Spot&) = default;
};

enum class Figure : std::uint8_t {
  round,  ///< A square or a hexagon.
  diamond,
  star,  ///< Among squares, a cross.
};

/// A grid as the styles see it: a long and a short side around a middle, and about ten lanes wide whatever
/// its size.
class Plane {
 public:
  /// It has at least `lanes` on its short side, unless the grid has fewer or is very long.
  Plane(const Grid& grid, int lanes);

  Tiling tiling() const { return tiling_; }
  bool is_square() const { return tiling_ == Tiling::square; }
  bool is_upright() const { return is_upright_; }
  /// Each once. On a large grid many cells share one.
  const std::vector<Spot>& spots() const { return spots_; }
  int spot_of(int cell) const { return spot_of_[cell]; }
  /// The ragged side of a board of hexagons, which has no mirror image.
  bool is_unmatched(int cell) const { return is_unmatched_[cell]; }

  /// From the middle to an end, and to a side, in half lanes.
  int length() const { return length_; }
  int breadth() const { return breadth_; }
  int along(Spot spot) const { return runs_along_ ? spot[0] : sideways(spot); }
  int across(Spot spot) const { return runs_along_ ? sideways(spot) : spot[0]; }
  /// The nearest shift about which figures have clean edges.
  Spot shift(int along, int across) const;
  Spot other_side(Spot spot) const { return mirrored(spot, !runs_along_); }
  Spot other_end(Spot spot) const { return mirrored(spot, runs_along_); }
  /// Whether a lane of the axis has its middle, and not an edge, so many half lanes out.
  bool is_mid_lane(int axis, int half_lanes) const { return (half_lanes - spots_.front()[axis]) % 2 == 0; }

  /// The size of the figure about the middle whose outline runs through `spot`, in half lanes.
  int size(Figure figure, Spot spot) const;
  /// Which of the figure's nested rings holds `spot`, from 0. Each ring is connected.
  int ring(Figure figure, Spot spot) const;
  /// How many rings about `center` lie wholly on the board.
  int room(Figure figure, Spot center) const;

 private:
  int sideways(Spot spot) const;
  Spot mirrored(Spot spot, bool reverses_axis_0) const;

  Tiling tiling_;
  bool is_upright_;
  bool runs_along_;  // Whether axis 0 counts along the long side.
  std::vector<Spot> spots_;
  std::vector<int> spot_of_;
  std::vector<bool> is_unmatched_;
  std::vector<Spot> outside_;  // Those just off the board.
  int length_ = 1;
  int breadth_ = 1;
};

}  // namespace minpaint::design
