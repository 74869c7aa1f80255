#pragma once

#include <vector>

#include "graphics/lattice.hpp"
#include "screenshot/edges.hpp"

namespace minpaint::screenshot {

/// Evenly spaced lines laid on a profile, and how far the edges under them exceed the usual.
struct Comb {
  Axis axis;
  double score = 0;
};

/// The pitches worth trying in a picture whose longer side is `length`: close enough together that none
/// drifts from the next by much over a pixel.
std::vector<double> pitches_within(int length, double least, double largest);

/// The best run of lines for each pitch. A line without an edge costs, so half the true pitch scores less.
std::vector<Comb> best_combs(const Profile& profile, const std::vector<double>& pitches);

/// The positions in `pitches` of the `count` best scores that are not near each other in pitch.
std::vector<int> best_peaks(const std::vector<double>& pitches, std::vector<double> scores, int count);

/// The edges on the lines of `axis`, or half of `gap` to each side of them.
double edges_on(const Profile& profile, const Axis& axis, double gap = 0);

/// Tiles with gaps between them show two edges a line. Returns the way from the lines of `axis` to that
/// second edge, or 0 if there is none.
double twin_offset(const Profile& profile, const Axis& axis);

/// `axis` with both ends nudged to where its lines fit the edges best.
Axis refined(const Profile& profile, const Axis& axis, double gap);

}  // namespace minpaint::screenshot
