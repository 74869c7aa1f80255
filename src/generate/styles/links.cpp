// Open frames that hook through each other, like the links of a chain.
#include <algorithm>
#include <cstdlib>
#include <optional>

#include "generate/styles/stations.hpp"

namespace minpaint::design {
namespace {

// How many cells two frames share; or nothing, unless they are apart or cross twice and nowhere run along
// each other.
std::optional<int> shared_by(const Plane& plane, Figure figure, const Station& first, const Station& second) {
  int shared = 0;
  int near = 0;
  for (const Spot spot : plane.spots()) {
    if (first.ring(plane, figure, spot) != first.rings - 1) continue;
    const int off = second.ring(plane, figure, spot) - (second.rings - 1);
    shared += off == 0 ? 1 : 0;
    near += std::abs(off) <= 1 ? 1 : 0;
  }
  const int most = first.group == second.group ? 0 : plane.tiling() == Tiling::triangle ? 4 : 2;
  return shared <= most && near <= 3 * shared + (plane.is_square() ? 0 : shared) ? std::optional(shared) : std::nullopt;
}

bool is_chain(const Plane& plane, Figure figure, const std::vector<Station>& links) {
  // Among hexagons, a ring around one cell looks solid.
  const int fewest_rings = plane.tiling() == Tiling::hex ? 3 : 2;
  if (std::ranges::any_of(links, [&](const Station& link) { return link.rings < fewest_rings; })) return false;
  std::vector<bool> is_hooked(links.size());
  for (std::size_t i = 0; i < links.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const std::optional<int> shared = shared_by(plane, figure, links[j], links[i]);
      if (!shared) return false;
      if (shared > 0) is_hooked[i] = is_hooked[j] = true;
    }
  }
  return std::ranges::count(is_hooked, false) == 0;
}

}  // namespace

Drawing draw_links(const Plane& plane, Motif motif, Random& random) {
  const Figure figure = motif.choices.one_in(plane.tiling() == Tiling::hex ? 2 : 3) && !plane.is_square() ? Figure::diamond : Figure::round;
  const auto formation = static_cast<Formation>(random.below(motif.may_slant ? 3 : 2));
  const int overhang = random.one_in(3) && motif.holes == Holes::none && plane.tiling() == Tiling::triangle ? 1 : 0;
  std::vector<Station> links = lay_stations(plane, motif, figure, formation, overhang, random);
  const bool has_beads = motif.holes == Holes::none && random.one_in(2);
  if (!is_chain(plane, figure, links)) return {};

  return [=, &plane](Spot spot) -> Mark {
    const Station* top = nullptr;
    Mark beneath = kGround;
    for (const Station& link : links) {
      const int ring = link.ring(plane, figure, spot);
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
