#pragma once

#include <string>

#include "claim.hpp"
#include "sets.hpp"

namespace minpaint::check {

/// The regions that are held, and their **reach**: those and their neighbors. The difference is the **rim**.
template <int Words>
struct Patch {
  Set<Words> rim() const { return reach - held; }
  Patch operator|(const Patch& other) const { return {held | other.held, reach | other.reach}; }

  Set<Words> held;
  Set<Words> reach;
};

/// The island of a claim, as sets.
template <int Words>
struct Regions : Claim {
  explicit Regions(const Claim& claim) : Claim(claim), of_color(colors), single(island.size()) {
    for (int region = 0; region < island.size(); ++region) {
      all.add(region);
      of_color[island.color[region]].add(region);
      single[region].held.add(region);
      single[region].reach.add(region);
      for (const int beside : island.neighbors[region]) single[region].reach.add(beside);
    }
  }

  /// `patch` with those of `regions` that are on its rim.
  Patch<Words> taking(const Patch<Words>& patch, const Set<Words>& regions) const {
    const Set<Words> taken = patch.rim() & regions;
    Set<Words> reach = patch.reach;
    taken.for_each([&](int region) { reach = reach | single[region].reach; });
    return {patch.held | taken, reach};
  }

  /// Lemma (colors). After the classes that cover `held`, a plan has one for each color that has a region
  /// outside or, unless the plan has ended, is the target.
  int classes_owed(const Set<Words>& held, int but_for = kNone) const {
    int owed = 0;
    for (int color = 0; color < colors; ++color) {
      if (color != but_for && (color == target || !of_color[color].within(held))) ++owed;
    }
    return owed;
  }

  /// Takes each color but the target once all of it is in reach.
  Patch<Words> finishing_colors(Patch<Words> patch) const {
    for (int color = 0, quiet = 0; quiet < colors; ++quiet, color = color + 1 == colors ? 0 : color + 1) {
      if (color == target || !of_color[color].within(patch.reach) || of_color[color].within(patch.held))
        continue;
      patch = taking(patch, of_color[color]);
      quiet = 0;
    }
    return patch;
  }

  /// Lemma (chains). Let a plan go on from `patch` with classes that each touch what is held. Call the last
  /// class of each owed color free, and the others **paid**. A free class adds no more to the reach than
  /// `finishing_colors` does, since its whole color is in reach by then; and before the target's, all is.
  /// A paid class adds no more than taking the whole rim does. Both add the more, the larger the reach is.
  /// So if this is false, the plan has more than `paid` paid classes.
  bool chain_may_finish(Patch<Words> patch, int paid) const {
    for (; paid >= 0; --paid) {
      patch = finishing_colors(patch);
      if (all.within(patch.reach)) return true;
      if (paid > 0) patch = taking(patch, all);
    }
    return false;
  }

  Set<Words> all;
  std::vector<Set<Words>> of_color;
  std::vector<Patch<Words>> single;  ///< By region.
};

[[noreturn]] inline void reject_missing(const std::string& kind, int from, int by) {
  throw std::runtime_error("the evidence lacks the " + kind + " made from " + std::to_string(from) + " by " +
                           std::to_string(by));
}

}  // namespace minpaint::check
