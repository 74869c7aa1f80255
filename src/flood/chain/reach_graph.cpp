#include "flood/chain/reach_graph.hpp"

#include <algorithm>

#include "flood/distances.hpp"

namespace minpaint::search {
namespace {

// Returns whether `member` is new.
bool add(Word* set, int member) {
  const Word before = set[member / kWordBits];
  set[member / kWordBits] |= Word{1} << member % kWordBits;
  return set[member / kWordBits] != before;
}

}  // namespace

ReachGraph::ReachGraph(Budget& budget, const RegionGraph& island, int center, int target_color)
    : original(distances_from(island, center).order),
      graph(renumbered(island, original)),
      words(words_for(island.size())),
      target(target_color),
      of_color(island.colors),
      beside_color(island.colors),
      members(budget, island.colors * words, 0),
      bordering(budget, island.colors * words, 0) {
  for (int color = 0; color < graph.colors; ++color) {
    of_color[color].reserve(graph.size() / graph.colors);
    beside_color[color].reserve(graph.size() / graph.colors);
  }
  for (int region = graph.size() - 1; region >= 0; --region) {
    const int color = graph.color[region];
    of_color[color].push_back(region);
    add(&members[color * words], region);
    for (const int beside : graph.neighbors(region)) {
      if (add(&bordering[color * words], beside)) beside_color[color].push_back(beside);
    }
  }
}

void ReachGraph::write_seed(int region, Word* reach) const {
  std::fill_n(reach, words, 0);
  add(reach, region);
  for (const int beside : graph.neighbors(region)) add(reach, beside);
}

}  // namespace minpaint::search
