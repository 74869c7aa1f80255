#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "flood/engine/context.hpp"
#include "flood/needed/learner.hpp"

namespace minpaint::search {

/// What the threads that search one island share.
struct Teamwork {
  Teamwork(Context& shared, const RegionGraph& graph, int center, int target);

  Context& context;
  ReachGraph island;
  std::vector<float> urgency;  ///< Of reaching each region.
  NeededSets sets;
  std::atomic<bool> is_over = false;
  std::uint64_t pause_at = 0;  ///< A count of the budget's work.
  std::size_t most_sets = 0;   ///< It pauses at this many, too.
  /// With several threads: hashes of the paths to the states that they are in.
  std::vector<std::atomic<std::uint32_t>> busy;
};

/// One thread's depth-first search. A child is cut if it misses a needed set, and a state whose children all
/// fail gives a new one.
class Descent {
 public:
  enum class Outcome : std::uint8_t { finishes, fails, paused };

  explicit Descent(Teamwork& team);

  /// Whether a chain that holds the regions `held` can finish with `paid` moves beyond those that it owes.
  Outcome run(std::span<const int> held, int paid);
  /// After `finishes`: the colors of those moves.
  std::vector<int> paid_colors() const;
  /// After `fails`: a set of level `paid` that the chain's reach misses.
  const NeededSet& witness() const { return witness_; }

 private:
  // A state on the way down.
  struct Frame {
    Frame(Budget& budget, const ReachGraph& island);

    Buffer<Word> reach;
    Buffer<Word> beside;          // By color: the neighbors of that color's regions in the reach.
    Buffer<Witnesses> witnesses;  // By color.
    Buffer<float> promise;        // By color: 0 if it reaches nothing new.
    std::size_t sets_seen = 0;    // Of the children's level.
    int color = kNone;            // Of the child in work.
    std::uint32_t path = 0;       // A hash.
  };

  template <class Lanes>
  Outcome search();
  template <class Lanes>
  bool is_known_to_fail();
  template <class Lanes>
  void find_witnesses(Frame& frame, int level);
  template <class Lanes>
  void note_new_sets(Frame& frame, int level);
  template <class Lanes>
  void leave_refuted_states();

  void start_at(std::span<const int> held);
  void descend(int color);
  void ascend();
  void play_finishing_moves(Word* reach) const;
  bool reaches_all(const Word* reach) const;
  int next_child(const Frame& frame) const;
  std::atomic<std::uint32_t>& busy_slot(std::uint32_t path) const;
  void count_work();
  void check_limits();
  bool must_pause();

  Teamwork& team_;
  const ReachGraph& island_;
  int words_;
  int colors_;
  Learner learner_;
  std::vector<SetIndex> indexes_;  // By level.
  std::vector<Frame> frames_;      // By depth.
  Buffer<int> gains_;              // What each color's child adds to the reach.
  std::vector<int> gains_end_;     // By color.
  int paid_ = 0;
  int depth_ = 0;
  NeededSet witness_;
  std::uint64_t states_ = 0;  // These two are yet to be counted in the budget.
  std::uint64_t steps_ = 0;
};

}  // namespace minpaint::search
