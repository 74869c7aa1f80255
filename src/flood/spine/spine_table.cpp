// The recurrence of row.cpp, over all paths at once. Let moves(a, b) be the fewest that join b to a without
// moving a, and touch(a, k) the least moves(a, j) for any j beside k:
//
//   moves(a, b) = min(moves(n, b) + 1 for each n beside a,
//                     touch(a, k) + moves(k, b) for each k of a's color)
//
// No order of the pairs suits every graph, so the table is lowered until it stands still. Only then is it a
// bound.
#include "flood/spine/spine_table.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "flood/distances.hpp"

namespace minpaint::search {

SpineTable::SpineTable(Context& context, const RegionGraph& island)
    : island_(island), moves_(context.budget, island.size()) {
  for (int region = 0; region < island.size(); ++region) moves_.lower(region, region, 0);
  // Of each region, the others of its color, nearest first.
  static_assert(kMostSpineRegions <= std::numeric_limits<std::uint16_t>::max());
  Buffer<std::uint16_t> alike(context.budget);
  std::vector<std::size_t> first_alike{0};
  for (int region = 0; region < island.size(); ++region) {
    context.budget.check();
    for (const int other : distances_from(island, region).order) {
      if (other != region && island.color[other] == island.color[region])
        alike.push_back(static_cast<std::uint16_t>(other));
    }
    first_alike.push_back(alike.size());
  }
  // From end to end and back, which settles a corridor in a few rounds.
  std::vector<int> order = distances_from(island, distances_from(island, 0).order.back()).order;
  for (std::uint64_t before = 0; before != moves_.total(); std::ranges::reverse(order)) {
    before = moves_.total();
    for (const int region : order) {
      context.budget.check();
      context.run([&] {
        relax(region, {alike.data() + first_alike[region], alike.data() + first_alike[region + 1]});
      });
    }
  }
  for (int from = 0; from < island.size(); ++from) {
    const auto most = std::ranges::max_element(moves_[from]);
    if (*most > lower_bound()) ends_ = {from, static_cast<int>(most - moves_[from].begin())};
  }
}

int SpineTable::moves_to_touch(int from, int region) const {
  int least = PairTable::kUnknown;
  for (const int beside : island_.neighbors(region)) least = std::min<int>(least, moves_[from][beside]);
  return least;
}

void SpineTable::relax(int from, std::span<const std::uint16_t> alike) {
  for (const int beside : island_.neighbors(from)) moves_.lower_all(from, 1, moves_[beside]);
  for (const int k : alike) moves_.lower_all(from, moves_to_touch(from, k), moves_[k]);
}

// Lists each click before those that prepare it, and then reverses them all.
RegionMoves SpineTable::clicks(int from, int to) const {
  RegionMoves found;
  for (std::vector<std::pair<int, int>> spans{{from, to}}; !spans.empty();) {
    const auto [a, b] = spans.back();
    spans.pop_back();
    if (a == b) continue;
    const auto moves = moves_[a];
    int kept = kNone;
    for (int k = 0; k < island_.size(); ++k) {
      if (k == a || island_.color[k] != island_.color[a] || moves_to_touch(a, k) + moves_[k][b] != moves[b])
        continue;
      if (kept == kNone || moves[k] < moves[kept]) kept = k;
    }
    if (kept != kNone) {
      spans.emplace_back(a, std::ranges::min(island_.neighbors(kept), {}, [&](int j) { return moves[j]; }));
      spans.emplace_back(kept, b);
    } else {
      // NOLINTNEXTLINE(modernize-type-traits): it takes a captured binding for a trait.
      const int next = std::ranges::min(island_.neighbors(a), {}, [&](int n) { return moves_[n][b]; });
      found.push_back({next, island_.color[a]});
      spans.emplace_back(next, b);
    }
  }
  std::ranges::reverse(found);
  return found;
}

}  // namespace minpaint::search
