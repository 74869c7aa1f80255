// Open frames that hook through each other, like the links of a chain.
#include <algorithm>
#include <cstdlib>

#include "generate/styles/stations.hpp"

namespace minpaint::design {
namespace {

// Whether two frames are apart or cross twice, and nowhere run along each other.
bool hook_cleanly(const Plane& plane, Figure figure, const Station& first, const Station& second) {
  int shared = 0;
  int near = 0;
  for (const Spot spot : plane.spots()) {
    if (plane.ring(figure, spot - first.center) != first.rings - 1) continue;
    const int off = plane.ring(figure, spot - second.center) - (second.rings - 1);
    shared += off == 0 ? 1 : 0;
    near += std::abs(off) <= 1 ? 1 : 0;
  }
  const int cells_per_crossing = plane.tiling() == Tiling::triangle ? 2 : 1;
  if (shared > 0 && first.group == second.group) return false;
  return shared <= 2 * cells_per_crossing && near <= 4 * shared;
}

}  // namespace

Drawing draw_links(const Plane& plane, Motif motif, Random& random) {
  const Figure figure = motif.choices.one_in(3) && !plane.is_square() ? Figure::diamond : Figure::round;
  const auto formation = static_cast<Formation>(random.below(motif.may_slant ? 3 : 2));
  const int overhang = motif.holes == Holes::none && random.one_in(3) ? 1 : 0;
  std::vector<Station> links = lay_stations(plane, motif, figure, formation, overhang, random);
  const bool has_beads = motif.holes == Holes::none && random.one_in(2);
  bool is_clean = std::ranges::all_of(links, [](const Station& link) { return link.rings > 1; });
  for (std::size_t i = 0; i < links.size(); ++i) {
    for (std::size_t j = 0; j < i && is_clean; ++j) is_clean = hook_cleanly(plane, figure, links[j], links[i]);
  }
  if (!is_clean) links.clear();

  return [=, &plane](Spot spot) -> Mark {
    const Station* top = nullptr;
    Mark beneath = kGround;
    for (const Station& link : links) {
      const int ring = plane.ring(figure, spot - link.center);
      if (ring == 0 && link.rings > 2 && has_beads) beneath = {link.group, 1};
      if (ring != link.rings - 1) continue;
      // Each lies on top on one side of the line between their centers.
      const Spot line = top != nullptr ? link.center - top->center : Spot();
      const Spot from_center = spot - link.center;
      if (plane.along(line) * plane.across(from_center) >= plane.across(line) * plane.along(from_center))
        top = &link;
    }
    return top != nullptr ? Mark{top->group} : beneath;
  };
}

}  // namespace minpaint::design
