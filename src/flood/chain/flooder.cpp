#include "flood/chain/flooder.hpp"

#include <algorithm>
#include <utility>

namespace minpaint::search {

Flooder::Flooder(const RegionGraph& graph, std::span<const int> held, int target, Watch watch)
    : graph_(graph),
      watch_(std::move(watch)),
      origin_(held.front()),
      target_(target),
      is_reached_(graph.size()),
      rim_(graph.colors),
      unreached_(graph.colors) {
  for (const int color : graph.color) ++unreached_[color];
  reached_.reserve(graph.size());
  for (const int region : held) {
    --unreached_[graph.color[region]];
    is_reached_[region] = true;
    reached_.push_back(region);
  }
  for (const int region : held) reach_around(region);
  play_finishing_moves();
}

void Flooder::play(int color) {
  take(color);
  play_finishing_moves();
}

void Flooder::take_whole_rim() {
  for (const std::size_t end = reached_.size(); taken_up_to_ < end; ++taken_up_to_)
    reach_around(reached_[taken_up_to_]);
  play_finishing_moves();
}

RegionMoves Flooder::finish() && {
  // A chain under way may have any color, but not that of a region on its rim.
  if (target_ != kNone) take(target_);
  const int color = clicks_.empty() ? graph_.color[origin_] : clicks_.back().color;
  if (target_ != kNone && color != target_) clicks_.push_back({origin_, target_});
  return std::move(clicks_);
}

void Flooder::reach_around(int region) {
  watch_.step();
  for (const int beside : graph_.neighbors(region)) {
    if (is_reached_[beside]) continue;
    const int color = graph_.color[beside];
    is_reached_[beside] = true;
    reached_.push_back(beside);
    rim_[color].push_back(beside);
    if (--unreached_[color] == 0 && color != target_) finishing_.push_back(color);
  }
}

void Flooder::take(int color) {
  if (!on_rim(color)) return;
  clicks_.push_back({origin_, color});
  // Touching regions differ in color, so this list does not grow meanwhile.
  for (const int region : rim_[color]) reach_around(region);
  rim_[color].clear();
}

void Flooder::play_finishing_moves() {
  while (!finishing_.empty()) {
    const int color = finishing_.back();
    finishing_.pop_back();
    take(color);
  }
}

int finishing_moves(const RegionGraph& graph, int origin, int target) {
  if (graph.size() == 1) return 0;
  const int color = graph.color[origin];
  return graph.colors - (color != target && std::ranges::count(graph.color, color) == 1 ? 1 : 0);
}

int chain_lower_bound(const RegionGraph& graph, int origin, int target, const Watch& watch) {
  int moves = finishing_moves(graph, origin, target);
  for (Flooder flooder(graph, origin, target, watch); !flooder.reaches_all(); ++moves)
    flooder.take_whole_rim();
  return moves;
}

}  // namespace minpaint::search
