// Open frames that hook through each other, like the links of a chain.
#include <algorithm>
#include <cstdlib>
#include <optional>

#include "generate/styles/stations.hpp"

namespace minpaint::design {
namespace {

// Whether two frames cross twice, or else lie apart. Nothing if they touch or run along each other.
std::optional<bool> are_hooked(const Plane& plane, Figure figure, const Station& first,
                               const Station& second) {
  int shared = 0;
  int near = 0;
  for (const Spot spot : plane.spots()) {
    if (first.ring(plane, figure, spot) != first.rings - 1) continue;
    const int off = second.ring(plane, figure, spot) - (second.rings - 1);
    shared += off == 0 ? 1 : 0;
    near += std::abs(off) <= 1 ? 1 : 0;
  }
  const int two_crossings = plane.tiling() == Tiling::triangle ? 4 : 2;
  const bool hooks =
      shared == two_crossings && first.group != second.group && near <= (plane.is_square() ? 3 : 4) * shared;
  return hooks || near == 0 ? std::optional(hooks) : std::nullopt;
}

bool is_chain(const Plane& plane, Figure figure, const std::vector<Station>& links) {
  // Among hexagons, a ring around one cell looks solid.
  const int fewest_rings = plane.tiling() == Tiling::hex ? 3 : 2;
  if (std::ranges::any_of(links, [&](const Station& link) { return link.rings < fewest_rings; }))
    return false;
  std::vector<bool> is_hooked(links.size());
  for (std::size_t i = 0; i < links.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      const std::optional<bool> hooked = are_hooked(plane, figure, links[j], links[i]);
      if (!hooked) return false;
      if (*hooked) is_hooked[i] = is_hooked[j] = true;
    }
  }
  return std::ranges::count(is_hooked, false) == 0;
}

}  // namespace

Drawing draw_links(const Plane& plane, Motif motif, Random& random) {
  const Figure figure = motif.choices.one_in(plane.tiling() == Tiling::hex ? 2 : 3) && !plane.is_square()
                            ? Figure::diamond
                            : Figure::round;
  const auto formation = static_cast<Formation>(random.below(motif.may_slant ? 3 : 2));
  const bool must_fit = plane.tiling() != Tiling::triangle && !motif.is_loose;
  const int overhang =
      random.one_in(motif.is_loose ? 2 : 3) && motif.holes == Holes::none && !must_fit ? 1 : 0;
  std::vector<Station> links = lay_stations(plane, motif, figure, formation, overhang, random);
  const bool has_beads = motif.holes == Holes::none && random.one_in(2);
  if (motif.is_loose) std::erase_if(links, [](const Station& link) { return link.rings < 2; });
  if (!motif.is_loose && !is_chain(plane, figure, links)) return {};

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
