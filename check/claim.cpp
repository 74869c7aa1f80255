#include "claim.hpp"

#include <algorithm>

#include "blobs.hpp"
#include "chains.hpp"

namespace minpaint::check {
namespace {

constexpr std::uint64_t kMostStatesTimesRegions = std::uint64_t{1} << 32;

// Runs the check with the narrowest sets that the island fits.
template <template <int> class Check, int Words, int... Wider, class States>
void run(const Claim& claim, const States& states) {
  require_few(claim, states.size());
  if (claim.island.size() <= 64 * Words) {
    Check<Words>(claim).run(states);
  } else if constexpr (sizeof...(Wider) > 0) {
    run<Check, Wider...>(claim, states);
  } else {
    require(false, "the island has too many regions for this kind of evidence");
  }
}

}  // namespace

void require_few(const Claim& claim, std::size_t states) {
  require(states <= kMostStatesTimesRegions / claim.island.size(), "there are too many states");
}

// Lemma (balls). A set with a plan of cost k lies within k steps of a center inside it, and if k > 0, its
// regions outside the last class lie within k - 1. A chain's origin is such a center.
//
// By induction, with steps that stay inside the set. The last class links components of the classes before
// it, since its own regions do not touch. One with e classes lies within e - 1 steps of its center, and the
// class's regions beside it within e. Where two such parts, of radius r and s, share a region, go up to s
// steps from the first center toward the second: from there both lie within r + s, and their regions outside
// the class within one less. The radii add up to k.
void check_far(const Claim& claim, const std::vector<int>& far) {
  const Graph& island = claim.island;
  std::vector<bool> is_too_far(island.size());  // As a center.
  for (const int start : far) {
    std::vector<int> steps(island.size(), kNone);
    steps[start] = claim.target == kNone || island.color[start] == claim.target ? 0 : 1;
    island.walk(start, [&](int from, int to) {
      if (steps[to] != kNone) return false;
      steps[to] = steps[from] + 1;
      return true;
    });
    for (int center = 0; center < island.size(); ++center) {
      if (steps[center] > claim.limit) is_too_far[center] = true;
    }
  }
  require(claim.origin == kNone ? std::ranges::count(is_too_far, false) == 0 : is_too_far[claim.origin],
          "the far regions are too near");
}

void check_chains(const Claim& claim, const std::vector<std::array<int, 2>>& states) {
  run<Chains, 2, 4, 8, 16, 64, 512>(claim, states);
}

void check_blobs(const Claim& claim, const std::vector<std::array<int, 4>>& states) {
  run<Blobs, 1, 2, 4, 16>(claim, states);
}

}  // namespace minpaint::check
