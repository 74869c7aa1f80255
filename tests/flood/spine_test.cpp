// The spine's tables against the oracle, entry by entry: a search has so many ways to an optimum that it
// would hide a bound that is wrong for only some blobs.
#include <gtest/gtest.h>

#include <algorithm>

#include "flood/engine/bits.hpp"
#include "flood/oracles.hpp"
#include "flood/spine/spine_bound.hpp"

namespace minpaint::search {
namespace {

using namespace test_boards;
using Set = Bits<2>;  // With one word, g++ 12 warns falsely of an unset vector under ThreadSanitizer.

Set around(const RegionGraph& island, const Set& regions) {
  Set found;
  regions.for_each([&](int region) {
    for (const int beside : island.neighbors(region)) found.add(beside);
  });
  return found;
}

Set random_blob(const RegionGraph& island, Random& random) {
  Set held = Set::only(random.below(island.size()));
  for (const int size = 1 + random.below(1 + random.below(island.size() - 1)); held.count() < size;)
    held |= around(island, held) & Set::only(random.below(island.size()));
  return held;
}

// The blob is turned to some color, and then play is free.
int fewest_after(const RegionGraph& island, const Set& held, int target) {
  Graph graph{.colors = island.color};
  for (int region = 0; region < island.size(); ++region) {
    for (const int beside : island.neighbors(region)) graph.edges.emplace_back(region, beside);
  }
  int least = island.size();
  for (int color = 0; color < island.colors; ++color) {
    held.for_each([&](int region) { graph.colors[region] = color; });
    const std::vector<int> fewest = fewest_by_subsets(graph);
    least = std::min(least, 1 + (target == kNone ? std::ranges::min(fewest) : fewest[target]));
  }
  return least;
}

TEST(FloodSpine, NoBlobNeedsFewerMovesThanItsBoundAndManyNeedNoMore) {
  const Limits limits{.seconds = 0};
  Context context(limits);
  int blobs = 0;
  int exact = 0;
  for (int seed = 0; seed < 400; ++seed) {
    const Graph graph = sparse_graph(seed, 14);
    const RegionGraph island = find_regions(graph.board()).graph;
    if (island.size() == 1) continue;
    Random random(seed, 2);
    const int target = random.below(2) == 0 ? kNone : random.below(island.colors);
    const SpineBound spine(context, island, SpineTable(context, island), target);
    for (int round = 0; round < 5; ++round, ++blobs) {
      const Set held = random_blob(island, random);
      const Set edge = held & around(island, Set::first(island.size()) - held);
      const int bound = spine.moves_left(held, edge, PairTable::kUnknown);
      const int fewest = fewest_after(island, held, target);
      ASSERT_LE(bound, fewest) << graph << ", round " << round;
      exact += bound == fewest ? 1 : 0;
    }
  }
  EXPECT_GT(exact, blobs / 3);
}

}  // namespace
}  // namespace minpaint::search
