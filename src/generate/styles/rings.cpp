// Nests of rings, apart or overlapping like scales, on plain ground or on the wide rings of one more.
#include <algorithm>
#include <utility>

#include "generate/styles/stations.hpp"

namespace minpaint::design {

Drawing draw_rings(const Plane& plane, Motif motif, Random& random) {
  const auto figure = motif.choices.pick<Figure>(
      {Figure::round, Figure::round, Figure::diamond, plane.is_square() ? Figure::round : Figure::star});
  const bool is_outer_on_top = motif.choices.one_in(3);
  const bool has_ground = motif.holes == Holes::none;
  const bool may_echo = motif.choices.one_in(2) && has_ground;
  const auto formation = random.pick<Formation>({Formation::column, Formation::cluster, Formation::cluster});
  const int overhang = random.one_in(2) && has_ground && figure != Figure::star ? 2 : 0;
  std::vector<Station> nests = lay_stations(plane, motif, figure, formation, overhang, random);
  if (is_outer_on_top) std::ranges::reverse(nests);
  const int width = random.one_in(5) ? 2 : 1;
  const int echo = may_echo && !random.one_in(3) ? random.between(2, 4) : 0;

  return [=, &plane](Spot spot) -> Mark {
    const Station* top = nullptr;
    int ring = 0;
    for (const Station& nest : nests) {
      const int own = nest.ring(plane, figure, spot);
      // Nests of one rank flow together.
      if (own >= nest.rings || (top != nullptr && (nest.rank != top->rank || own >= ring))) continue;
      top = &nest;
      ring = own;
    }
    if (top != nullptr) return {top->group, (top->rings - 1 - ring) / width};
    return {0, echo > 0 ? plane.ring(figure, spot) / echo : 0};
  };
}

}  // namespace minpaint::design
