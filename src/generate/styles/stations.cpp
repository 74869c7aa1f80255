#include "generate/styles/stations.hpp"

#include <algorithm>
#include <cstdlib>

namespace minpaint::design {

int Station::ring(const Plane& plane, Figure figure, Spot spot) const {
  spot = spot - center;
  for (int axis = 0; axis < 2 && plane.is_square(); ++axis)
    spot.lanes[axis] = std::max(std::abs(spot[axis]) - stretch[axis], 0);
  return plane.ring(figure, spot);
}

std::vector<Station> lay_stations(const Plane& plane, const Motif& motif, Figure figure, Formation formation,
                                  int overhang, Random& random) {
  const int most_rows = std::clamp(plane.length() / 3, 1, 15);
  int rows = random.between(1, most_rows);
  if (formation == Formation::cluster) rows |= 1;
  // Of the last row.
  const int end = random.between(plane.length() / 3, plane.length());
  const int side = random.between(plane.breadth() / 5, plane.breadth());
  const int paired = random.below(3) / 2;  // The parity of the ranks that stand alone.
  const int most_rings = random.between(2, 2 + plane.breadth() / 2);
  std::vector<Station> stations;
  for (int step = (rows + 1) % 2; step < rows; step += 2) {
    const int rank = step / 2;
    const int last = std::max(rows - 1, 1);
    int across = formation == Formation::stairs ? side * step / last : 0;
    if (formation == Formation::cluster && rank % 2 != paired) across = side;
    const Spot center = plane.shift(end * step / last, across);
    Spot stretch;
    if (plane.is_square() && figure == Figure::round) {
      const int axis = random.below(2);
      stretch.lanes[axis] = 2 * std::max(random.between(-1, 2), 0);
    }
    const int room = plane.room(figure, center + stretch) + overhang;
    const int rings = std::min(room, most_rings) - random.below(4) / 2;
    for (const int sign : {1, -1}) {
      if (rings < 1 || (step == 0 && sign < 0)) continue;
      const Station station = {sign > 0 ? center : Spot() - center, rings, rank,
                               1 + 2 * rank + (sign < 0 && !motif.has_like_ends ? 1 : 0), stretch};
      stations.push_back(station);
      if (formation == Formation::cluster && across > 0)
        stations.emplace_back(station).center = plane.other_side(station.center);
    }
  }
  return stations;
}

}  // namespace minpaint::design
