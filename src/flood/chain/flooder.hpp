#pragma once

#include <span>
#include <utility>
#include <vector>

#include "flood/problem.hpp"

namespace minpaint::search {

/// One chain on adjacency lists: a whole game takes time in line with the size of the graph.
/// The caller chooses the paid moves; a color that lies wholly on the rim is played at once.
class Flooder {
 public:
  Flooder(const RegionGraph& graph, int origin, int target, Watch watch = {})
      : Flooder(graph, {&origin, 1}, target, std::move(watch)) {}
  /// A chain under way, which holds the regions `held` but not all. Its clicks are on the first.
  Flooder(const RegionGraph& graph, std::span<const int> held, int target, Watch watch = {});

  /// Whether every region is held or on the rim, so that no paid move is left to choose.
  bool reaches_all() const { return reached_.size() == is_reached_.size(); }
  /// The regions held or on the rim, in the order in which they were reached.
  const std::vector<int>& reached() const { return reached_; }
  bool on_rim(int color) const { return !rim_[color].empty(); }

  /// Does nothing if the rim has no region of that color.
  void play(int color);
  /// Takes the whole rim as if by one move, which no real move can outdo.
  void take_whole_rim();
  /// The moves so far and the target's. The chain must reach all.
  RegionMoves finish() &&;

 private:
  void reach_around(int region);
  void take(int color);
  void play_finishing_moves();

  const RegionGraph& graph_;
  Watch watch_;
  int origin_;
  int target_;
  std::vector<bool> is_reached_;
  std::vector<int> reached_;
  std::size_t taken_up_to_ = 0;        // Of `reached_`, by `take_whole_rim`.
  std::vector<std::vector<int>> rim_;  // By color.
  std::vector<int> unreached_;         // By color.
  std::vector<int> finishing_;
  RegionMoves clicks_;
};

/// The moves that no chain from `origin` can avoid: one for each color elsewhere, and the target.
int finishing_moves(const RegionGraph& graph, int origin, int target);

/// The chain bound from `origin`; see docs/proofs.md.
int chain_lower_bound(const RegionGraph& graph, int origin, int target, const Watch& watch);

}  // namespace minpaint::search
