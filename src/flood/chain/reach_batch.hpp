// Plays a move in each of 256 chains and bounds them all, with one vector operation for each edge.
//
// The bound never overestimates: it takes the whole rim for one paid move, no real move reaches more,
// and reaching more never hurts (docs/proofs.md).
#pragma once

#include <algorithm>
#include <array>
#include <numeric>

#include "flood/chain/lane_counter.hpp"
#include "flood/chain/reach_graph.hpp"
#include "flood/engine/buffer.hpp"
#include "flood/engine/lanes.hpp"

namespace minpaint::search {

template <int VectorBytes>
class ReachBatch {
 public:
  using Lanes = LanesOf<VectorBytes>;

  ReachBatch(Budget& budget, const ReachGraph& island)
      : island_(island),
        reach_(budget, island.words * kWordBits),
        next_(budget, island.words * kWordBits),
        children_(budget, island.words * kWordBits),
        playing_(budget, island.graph.colors, {}),
        unfinished_(budget, island.graph.colors),
        open_(budget, island.graph.size()) {}

  int size() const { return size_; }

  /// Queues `color`, or no move for `kNone`, after the state `reach`, which must stay valid.
  void add(const Word* reach, int color) {
    if (color != kNone) playing_[color].add(size_);
    parents_[size_++] = reach;
  }

  /// Plays the queued moves and any finishing moves, and empties the queue.
  /// Returns the lanes whose move reached something new, or that had no move.
  Lanes play() {
    to_columns(size_, island_.words, [&](int lane) { return parents_[lane]; }, reach_.data());
    Lanes moving;
    for (const Lanes& lanes : playing_) moving |= lanes;
    live_ = Lanes::first(size_) - moving;
    size_ = 0;

    const RegionGraph& graph = island_.graph;
    for (int v = 0; v < graph.size(); ++v) next_[v] = reach_[v] & playing_[graph.color[v]];
    for (int v = 0; v < graph.size(); ++v) {
      const Lanes gained = touching(next_, v) - reach_[v];
      reach_[v] |= gained;
      live_ |= gained;
    }
    std::ranges::fill(playing_, Lanes{});
    std::ranges::fill(unfinished_, live_);
    play_finishing_moves();
    std::ranges::copy(reach_, children_.begin());
    open_count_ = graph.size();
    std::iota(open_.begin(), open_.end(), 0);
    return live_;
  }

  /// The lanes that reach every region.
  Lanes complete() const {
    Lanes lanes = live_;
    for (int i = open_count_ - 1; i >= 0 && lanes.any(); --i) lanes &= reach_[open_[i]];
    return lanes;
  }

  /// The lanes that may reach every region in `paid` more moves. With `scored`, also fills `score`.
  Lanes may_finish(int paid, bool scored) {
    LaneCounter<Lanes> distances;
    std::ranges::copy(reach_, next_.begin());
    for (int step = 0; step < paid; ++step) {
      drop_settled_regions();
      if (open_count_ == 0) break;
      if (scored) distances.add_each(open_count_, [&](int i) { return ~reach_[open_[i]]; });
      for (int i = 0; i < open_count_; ++i) next_[open_[i]] = reach_[open_[i]] | touching(reach_, open_[i]);
      std::swap(reach_, next_);
      play_finishing_moves();
    }
    if (scored) {
      std::ranges::copy(distances.planes(), scores_.begin());
      transpose(scores_.data());
    }
    return complete();
  }

  /// The sum over all regions of the moves that the bound takes to reach them.
  Word score(int lane) const { return static_cast<std::uint32_t>(row_word(scores_.data(), lane, 0)); }

  /// Writes the state after `play` of each of `lanes` to `place_for(lane)`. Once for each `play`.
  template <class PlaceFor>
  void write(const Lanes& lanes, PlaceFor place_for) {
    if (lanes.none()) return;
    for (int w = 0; w < island_.words; ++w) transpose(&children_[w * kWordBits]);
    lanes.for_each([&](int lane) {
      Word* set = place_for(lane);
      for (int w = 0; w < island_.words; ++w) set[w] = row_word(children_.data(), lane, w);
    });
  }

 private:
  Lanes touching(const Buffer<Lanes>& columns, int region) const {
    Lanes lanes;
    for (const int beside : island_.graph.neighbors(region)) lanes |= columns[beside];
    return lanes;
  }

  // A region that every lane reaches needs no more work. Both buffers must show it as reached.
  void drop_settled_regions() {
    int kept = 0;
    for (int i = 0; i < open_count_; ++i) {
      const int region = open_[i];
      next_[region] = reach_[region];
      open_[kept] = region;
      kept += live_.within(reach_[region]) ? 0 : 1;
    }
    open_count_ = kept;
  }

  void play_finishing_moves() {
    const int colors = island_.graph.colors;
    for (int color = 0, quiet = 0; quiet < colors; ++quiet, color = color + 1 == colors ? 0 : color + 1) {
      if (color == island_.target) continue;
      const Lanes finishing = reaching_all(island_.of_color[color], unfinished_[color]);
      if (finishing.none()) continue;
      unfinished_[color] -= finishing;
      for (const int region : island_.beside_color[color]) reach_[region] |= finishing;
      quiet = 0;
    }
  }

  Lanes reaching_all(const std::vector<int>& regions, Lanes lanes) const {
    lanes &= reach_[regions.front()];
    if (lanes.none()) return lanes;
    for (const int region : regions) lanes &= reach_[region];
    return lanes;
  }

  const ReachGraph& island_;
  Lanes live_;
  std::array<Lanes, kWordBits> scores_;
  std::array<const Word*, kLanes> parents_{};
  Buffer<Lanes> reach_;  // A column for each region.
  Buffer<Lanes> next_;
  Buffer<Lanes> children_;
  Buffer<Lanes> playing_;     // By color.
  Buffer<Lanes> unfinished_;  // By color.
  Buffer<int> open_;          // The regions that some lane has yet to reach.
  int open_count_ = 0;
  int size_ = 0;
};

}  // namespace minpaint::search
