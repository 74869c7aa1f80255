// The distance bound. Whatever k moves make one color lies within k steps of some center, and all but
// the regions of the last color within k - 1 (docs/proofs.md). So no solution is shorter than the
// least radius of any region, where a region not of the target's color counts as one step farther.
// With two colors, a chain from that center is just as short.
#pragma once

#include <limits>
#include <vector>

#include "flood/problem.hpp"

namespace minpaint::search {

/// Finds the region of least radius. Most graphs need few probes, since each far region that one
/// finds raises the radius that all others are known to have.
class CenterFinder {
 public:
  CenterFinder(const RegionGraph& graph, int target);

  /// Measures the most promising region, with two walks of the graph.
  void probe(const Watch& watch);
  bool done() const { return lower_bound() >= best_radius_; }
  /// With two colors the center is the optimum. With more, it is just a first bound.
  bool is_worth_a_probe() const { return !done() && (graph_.colors == 2 || probes() < kMostProbes); }
  int probes() const { return static_cast<int>(witnesses_.size() / 2); }
  int lower_bound() const { return at_least_[promising_]; }
  /// The center once `done`, and until then the best guess.
  int center() const { return done() ? best_ : promising_; }
  /// The regions whose distances from all others make the lower bound.
  const std::vector<int>& witnesses() const { return witnesses_; }

 private:
  static constexpr int kMostProbes = 32;

  int surcharge(int region) const { return target_ != kNone && graph_.color[region] != target_ ? 1 : 0; }

  const RegionGraph& graph_;
  int target_;
  std::vector<int> at_least_;  // Of each region's radius.
  std::vector<int> witnesses_;
  int promising_ = 0;
  int best_ = 0;
  int best_radius_ = std::numeric_limits<int>::max();
};

}  // namespace minpaint::search
