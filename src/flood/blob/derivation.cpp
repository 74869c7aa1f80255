#include "flood/blob/derivation.hpp"

#include <vector>

namespace minpaint::search {
namespace {

// Builds each blob of the step, then turns each. They do not touch, so none disturbs another.
// Returns a region of the result.
int play(const Derivations& derivations, const DerivationStep& step, RegionMoves& clicks) {
  if (step.color == kNone) return step.blob;
  std::vector<int> regions;
  for (DerivationStep part = step;; part = derivations.of_group[part.group]) {
    regions.push_back(play(derivations, derivations.of_blob[part.blob], clicks));
    if (part.group == kNone) break;
  }
  for (const int region : regions) clicks.push_back({region, step.color});
  return regions.back();
}

}  // namespace

RegionMoves Derivations::clicks_of(const DerivationStep& step) const {
  RegionMoves clicks;
  play(*this, step, clicks);
  return clicks;
}

}  // namespace minpaint::search
