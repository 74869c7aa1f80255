// Threads in two directions, which pass over and under each other in turn.
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>

#include "generate/styles/styles.hpp"

namespace minpaint::design {
namespace {

// Threads that run the same way.
struct Threads {
  int axis = 0;
  std::vector<int> middles;  // Rising, in half lanes.
  int reach = 0;             // How far out the threads across them run.

  // One that lies between two lanes covers both.
  std::optional<int> at(Spot spot) const {
    const auto found = std::ranges::lower_bound(middles, spot[axis] - 1);
    if (found == middles.end() || *found > spot[axis] + 1) return std::nullopt;
    return static_cast<int>(found - middles.begin());
  }
  int from_middle(int thread) const { return std::abs(2 * thread + 1 - static_cast<int>(middles.size())); }
};

Threads lay_threads(const Plane& plane, const Motif& motif, int axis, int width, int pitch, int fringe,
                    Random& random) {
  int extent = 0;
  for (const Spot spot : plane.spots()) extent = std::max(extent, spot[axis]);
  const int most = std::max(1, (extent - (motif.is_loose ? 0 : 2)) / pitch + 1);
  const int count = random.between(motif.is_loose ? std::max(most - 1, 1) : 1, most);
  // Threads that miss their lanes move outward. Under a mirror, a close weave may move all one way.
  const int shift = motif.is_loose && !motif.may_slant && plane.is_square() ? random.pick<int>({-1, 1}) : 0;
  Threads threads = {axis};
  for (int thread = 0; thread < count; ++thread) {
    int middle = (2 * thread + 1 - count) * pitch;
    if (plane.is_mid_lane(axis, middle) != (width == 1))
      middle += shift != 0 ? shift : std::clamp(middle, -1, 1);
    threads.middles.push_back(middle);
  }
  threads.reach = threads.middles.back() + 1 + 2 * fringe;
  return threads;
}

}  // namespace

Drawing draw_weave(const Plane& plane, Motif motif, Random& random) {
  const bool has_both_slants = motif.choices.one_in(2) || !motif.may_slant;
  const int first_axis = has_both_slants && !plane.is_square() ? 2 : 0;
  const bool runs_off = (motif.choices.one_in(3) || motif.is_loose) && motif.holes == Holes::none;
  // Among hexagons, thin threads look like strings of beads.
  const int width = random.one_in(3) == (plane.tiling() != Tiling::hex || motif.is_loose) ? 2 : 1;
  const int pitch = width + random.between(plane.tiling() == Tiling::hex && !motif.is_loose ? 2 : 1,
                                           motif.is_loose ? 2 : 3);
  const int fringe = runs_off ? plane.length() : random.between(1, 3);
  const Threads warp = lay_threads(plane, motif, first_axis, width, pitch, fringe, random);
  // Two slants mirror each other.
  const Threads weft = first_axis == 2 ? Threads{1, warp.middles, warp.reach}
                                       : lay_threads(plane, motif, 1, width, pitch, fringe, random);
  const int phase = random.below(2);
  // In a close weave, a few threads skip their turn.
  const auto skips = static_cast<std::uint64_t>(motif.is_loose ? random.below(INT32_MAX) : 0);
  const auto is_over = [=](int one, int other) {
    return ((one + other) % 2 == phase) != (skips % 2 == 1 && Random(skips + one, other).one_in(5));
  };

  return [=](Spot spot) -> Mark {
    const std::optional<int> one = std::abs(spot[weft.axis]) <= weft.reach ? warp.at(spot) : std::nullopt;
    const std::optional<int> other = std::abs(spot[warp.axis]) <= warp.reach ? weft.at(spot) : std::nullopt;
    if (one && (!other || is_over(*one, *other)))
      return {1, motif.has_like_ends && !motif.is_loose ? warp.from_middle(*one) : *one};
    return other ? Mark{2, motif.is_loose ? *other : weft.from_middle(*other)} : kGround;
  };
}

}  // namespace minpaint::design
