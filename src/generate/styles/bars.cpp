// Stripes that are straight, slanted, or folded into chevrons or zigzags. Some hold studs or dashes.
#include <algorithm>
#include <cstdlib>

#include "generate/styles/styles.hpp"

namespace minpaint::design {
namespace {

enum class Course : std::uint8_t { straight, chevron, zigzag, slant };
enum class Trim : std::uint8_t { plain, studs, dashes, gap };

struct Stripe {
  int first;  // In lanes from the middle.
  int width;
  Trim trim;

  // `beside` counts the lanes along the stripe, from its middle.
  bool is_trim_at(int lane, int beside, int dash) const {
    const bool is_inner = (lane > first || lane == 0) && lane + 1 < first + width;
    return (beside + (dash + 1) / 2) / dash % 2 == 1 &&
           (trim == Trim::dashes || (trim == Trim::studs && is_inner));
  }
};

// From the middle outward.
std::vector<Stripe> lay_stripes(int lanes, int thinnest, Trim trim, Holes holes, Random& random) {
  const int usual = random.between(thinnest, 4);
  const int trimmed = random.between(2, 5);
  std::vector<Stripe> stripes;
  for (int first = 0; first < lanes; first += stripes.back().width) {
    const bool may_trim = !stripes.empty() && stripes.back().trim == Trim::plain;
    Stripe stripe = {first, std::max(thinnest, usual - random.below(2)), Trim::plain};
    if (first == 0) stripe.width = (stripe.width + 1) / 2;
    if ((may_trim || first == 0) && random.one_in(trimmed)) stripe.trim = trim;
    if (stripe.trim == Trim::studs) stripe.width = first == 0 ? 2 : std::max(stripe.width, thinnest + 2);
    stripes.push_back(stripe);
  }
  if (holes == Holes::islands)
    stripes[random.below(std::min(static_cast<int>(stripes.size()), 3))].trim = Trim::gap;
  return stripes;
}

// Folded to and fro between the middle line and the one through `crease`.
Spot pleated(const Plane& plane, Spot spot, Spot crease) {
  for (int fold = 0; fold < plane.breadth() && plane.across(spot - crease) > 0; ++fold) {
    spot = plane.other_side(spot - crease) + crease;
    if (plane.across(spot) < 0) spot = plane.other_side(spot);
  }
  return spot;
}

}  // namespace

Drawing draw_bars(const Plane& plane, Motif motif, Random& random) {
  auto course = static_cast<Course>(motif.choices.below(4));
  if (course == Course::slant && !motif.may_slant) course = Course::chevron;
  const bool is_stairs = plane.is_square() && course != Course::straight;
  // Stairs are busy enough.
  const auto trim = static_cast<Trim>(is_stairs ? 0 : motif.choices.between(1, 2));
  const Figure outline = motif.choices.one_in(2) || plane.is_square() ? Figure::diamond : Figure::round;
  const std::vector<Stripe> stripes =
      lay_stripes(plane.length() + plane.breadth(), is_stairs ? 2 : 1, trim, motif.holes, random);
  const Spot crease = plane.shift(0, random.between(4, std::max(4, plane.breadth() * 2 / 3)));
  const int dash = random.between(1, 3);
  const int cut = plane.length() / 2 - random.below(3);

  return [=, &plane](Spot whole) -> Mark {
    if (motif.holes == Holes::outline && plane.size(outline, whole) / 2 >= cut) return kGround;
    Spot spot = course == Course::slant ? whole : motif.folded(plane, whole);
    int beside = std::abs(spot[plane.is_square() || course == Course::straight ? 1 : 0]) / 2;
    if (plane.tiling() == Tiling::hex && course == Course::straight) beside = std::abs(spot[1] - spot[2]) / 4;
    if (course == Course::zigzag) spot = pleated(plane, spot, crease);
    const int place = is_stairs ? spot[0] + spot[1] : spot[course == Course::straight ? 0 : 1];
    const int lane = std::abs(place) / 2;
    const auto stripe = std::ranges::upper_bound(stripes, lane, {}, &Stripe::first) - 1;
    if (stripe->trim == Trim::gap) return kGround;
    const bool is_far_end =
        place < 0 && stripe->first > 0 && (course != Course::slant || !motif.has_like_ends);
    return {1 + stripe->first, is_far_end ? 1 : 0, stripe->is_trim_at(lane, beside, dash) ? 1 : 0};
  };
}

}  // namespace minpaint::design
