#include "flood/certificate/evidence.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

#include "flood/blob/blob_search.hpp"
#include "flood/center.hpp"
#include "flood/chain/chain_search.hpp"
#include "flood/distances.hpp"

namespace minpaint::search {
namespace {

constexpr std::uint64_t kMostStatesTimesRegions = std::uint64_t{1} << 32;

// Regions of which one is too far from the origin, or from any center; or none.
std::vector<int> far_regions(Context& context, const Claim& claim, CenterFinder& centers) {
  const int target = claim.goal.target;
  if (claim.goal.origin != kNone) {
    const Distances walk = distances_from(*claim.graph, claim.goal.origin, context.budget.watch());
    const auto far = std::ranges::find_if(walk.order, [&](int region) {
      return walk.to[region] + (target == kNone || claim.graph->color[region] == target ? 0 : 1) >=
             claim.bound;
    });
    return far == walk.order.end() ? std::vector<int>() : std::vector{*far};
  }
  while (centers.lower_bound() < claim.bound && centers.is_worth_a_probe()) {
    context.budget.check();
    centers.probe(context.budget.watch());
  }
  return centers.lower_bound() < claim.bound ? std::vector<int>() : centers.witnesses();
}

std::optional<Buffer<int>> list_blobs(Context& context, const Claim& claim) {
  context.techniques.dominance_by_reach = false;
  context.techniques.idle_seeds = false;
  StateList kept(context.budget, claim.graph->colors);
  if (search_blobs(context, *claim.graph, claim.goal.target, {claim.bound - 1}, nullptr, &kept).clicks)
    return std::nullopt;
  return std::move(kept.numbers);
}

}  // namespace

Evidence find_evidence(Context& context, const Claim& claim) {
  const RegionGraph& island = *claim.graph;
  CenterFinder centers(island, claim.goal.target);
  if (const std::vector<int> far = far_regions(context, claim, centers); !far.empty()) {
    Evidence evidence{"far", 1, Buffer<int>(context.budget, far.size())};
    std::ranges::copy(far, evidence.numbers.begin());
    return evidence;
  }
  const bool one_origin = claim.goal.one_origin;
  if (island.size() > (one_origin ? kMostChainRegions : kMostBlobRegions)) throw Stopped{Stop::size};
  std::optional<Buffer<int>> states =
      one_origin ? list_chains(context, island, claim.goal, centers.center(), claim.bound - 1)
                 : list_blobs(context, claim);
  if (!states)
    throw std::logic_error("minpaint's certificate contradicts its proof; please report this board");
  const int numbers_per_item = one_origin ? 2 : 4;
  if (states->size() / numbers_per_item > kMostStatesTimesRegions / island.size()) throw Stopped{Stop::size};
  return {one_origin ? "chains" : "blobs", numbers_per_item, std::move(*states)};
}

}  // namespace minpaint::search
