#include "flood/center.hpp"

#include <algorithm>

#include "flood/distances.hpp"

namespace minpaint::search {

CenterFinder::CenterFinder(const RegionGraph& graph, int target)
    : graph_(graph), target_(target), at_least_(graph.size()) {}

void CenterFinder::probe(const Watch& watch) {
  const Distances from_probe = distances_from(graph_, promising_, watch);
  const auto steps_to = [&](int region) { return from_probe.to[region] + surcharge(region); };
  const int farthest = *std::ranges::max_element(from_probe.order, {}, steps_to);
  const Distances from_farthest = distances_from(graph_, farthest, watch);
  witnesses_.insert(witnesses_.end(), {promising_, farthest});
  if (steps_to(farthest) < best_radius_) {
    best_radius_ = steps_to(farthest);
    best_ = promising_;
  }
  for (int region = 0; region < graph_.size(); ++region) {
    at_least_[region] = std::max({at_least_[region], from_probe.to[region] + surcharge(promising_),
                                  from_farthest.to[region] + surcharge(farthest)});
  }
  promising_ = static_cast<int>(std::ranges::min_element(at_least_) - at_least_.begin());
}

}  // namespace minpaint::search
