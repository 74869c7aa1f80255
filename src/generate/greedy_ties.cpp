#include "generate/greedy_ties.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "rating/greedy_player.hpp"

namespace minpaint::design {
namespace {

constexpr std::size_t kMostTiedPositions = 64;

rating::RegionMoves greediest_moves(const rating::Position& position) {
  rating::RegionMoves best;
  int most = 1;
  for (const rating::RegionMove move : position.moves()) {
    const int joined = regions_joined(position.graph(), move);
    if (joined > most) best.clear();
    most = std::max(most, joined);
    if (joined == most) best.push_back(move);
  }
  return best;
}

}  // namespace

int regions_joined(const RegionGraph& graph, rating::RegionMove move) {
  return static_cast<int>(std::ranges::count_if(graph.neighbors(move.region),
                                                [&](int other) { return graph.color[other] == move.color; }));
}

bool greedy_may_make_par(const rating::Position& start, const Regions& regions, int par, const Watch& watch) {
  std::vector<rating::Position> positions = {start};
  for (int left = par; left >= 0; --left) {
    std::vector<rating::Position> next;
    std::set<std::u32string> seen;
    for (const rating::Position& position : positions) {
      const rating::RegionMoves moves = greediest_moves(position);
      if (moves.empty() && rating::greedy_count(position, regions, watch) <= left) return true;
      for (const rating::RegionMove move : moves) {
        if (left > 0 && next.size() < kMostTiedPositions && seen.insert(position.key_after(move)).second)
          next.push_back(position.after(move, watch));
      }
    }
    positions = std::move(next);
  }
  return false;
}

}  // namespace minpaint::design
