#include "flood/spine/spine_answer.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "flood/chain/greedy.hpp"
#include "flood/distances.hpp"

namespace minpaint::search {
namespace {

// The chain that ends an answer plays several colors anyway, and takes the spine's ends on the way.
constexpr std::array kEndsLeftToTheChain{0, 2, 4, 6, 9, 12};

// Plays `clicks` and then a greedy chain. A spine's click may take regions off its path, and make another
// idle.
RegionMoves completed(const RegionGraph& island, const RegionMoves& clicks, int origin, int target) {
  RegionMoves played;
  std::vector<int> colors = island.color;
  for (const auto& [region, color] : clicks) {
    const int old = std::exchange(colors[region], color);
    if (old == color) continue;
    played.push_back({region, color});
    for (std::vector<int> wet{region}; !wet.empty();) {
      const int at = wet.back();
      wet.pop_back();
      for (const int beside : island.neighbors(at)) {
        if (colors[beside] != old) continue;
        colors[beside] = color;
        wet.push_back(beside);
      }
    }
  }

  std::vector<Edge> edges;
  for (int region = 0; region < island.size(); ++region) {
    for (const int beside : island.neighbors(region)) edges.emplace_back(region, beside);
  }
  const Regions left = find_regions(Board::from_graph({colors.begin(), colors.end()}, edges));
  std::vector<int> island_color(left.graph.colors);
  for (int region = 0; region < island.size(); ++region)
    island_color[left.graph.color[left.of_cell[region]]] = colors[region];
  const auto found = std::ranges::find(island_color, target);
  const int own_target = found == island_color.end() ? kNone : static_cast<int>(found - island_color.begin());
  if (left.graph.size() > 1) {
    for (const RegionMove& click : greedy_chain(left.graph, left.of_cell[origin], own_target, 1))
      played.push_back({origin, island_color[click.color]});
  }
  if (target != kNone && own_target == kNone) played.push_back({origin, target});
  return played;
}

}  // namespace

RegionMoves spine_answer(Context& context, const RegionGraph& island, const SpineTable& spines, int target) {
  const PairTable& moves = spines.moves();
  const Distances near_from = distances_from(island, spines.ends().first);
  const Distances near_to = distances_from(island, spines.ends().second);
  RegionMoves best;
  for (const int steps : kEndsLeftToTheChain) {
    context.budget.check();
    const auto nearest = [steps](const Distances& walk, auto moves_of) {
      const auto end =
          std::ranges::upper_bound(walk.order, steps, {}, [&](int region) { return walk.to[region]; });
      return *std::ranges::min_element(walk.order.begin(), end, {}, moves_of);
    };
    const int from = nearest(near_from, [&](int region) { return moves[region][spines.ends().second]; });
    const int to = nearest(near_to, [&](int region) { return moves[from][region]; });
    RegionMoves found = completed(island, spines.clicks(from, to), from, target);
    if (best.empty() || found.size() < best.size()) best = std::move(found);
  }
  return best;
}

}  // namespace minpaint::search
