#pragma once

#include <vector>

#include "graphics/lattice.hpp"
#include "screenshot/pixels/edges.hpp"

namespace minpaint::screenshot {

/// Evenly spaced lines laid on a profile, and how far the edges under them exceed the usual.
struct LineFit {
  Axis axis;
  double score = 0;
};

/// The pitches worth trying in a picture whose longer side is `length`: close enough together that none
/// drifts from the next by much over a pixel.
std::vector<double> pitches_within(int length, double least, double largest);

/// The best run of lines for each pitch. A line without an edge costs, so half the true pitch scores less.
std::vector<LineFit> best_line_fits(const EdgeProfile& profile, const std::vector<double>& pitches);

/// The positions in `pitches` of the `count` best scores that are not near each other in pitch.
std::vector<int> best_peaks(const std::vector<double>& pitches, std::vector<double> scores, int count);

/// The edges on the lines of `axis`, or half of `gap` to each side of them.
double edges_on(const EdgeProfile& profile, const Axis& axis, double gap = 0);

/// Tiles with gaps between them show two edges a line. Returns the way from the lines of `axis` to that
/// second edge, or 0 if there is none.
double second_edge_offset(const EdgeProfile& profile, const Axis& axis);

/// `axis` with both ends nudged to where its lines fit the edges best.
Axis refined(const EdgeProfile& profile, const Axis& axis, double gap);

}  // namespace minpaint::screenshot
