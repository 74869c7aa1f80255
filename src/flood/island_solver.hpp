#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>

#include "flood/center.hpp"
#include "flood/engine/context.hpp"
#include "flood/landmark/landmarks.hpp"
#include "flood/needed/chain_prover.hpp"
#include "flood/problem.hpp"
#include "flood/spine/spine_bound.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::search {

/// Holds the best answer and the best bound for one island, and closes the gap a step at a time.
/// The steps depend on counts of work and never on the clock, so on one thread a solve repeats exactly.
class IslandSolver {
 public:
  /// Finds a first answer in about linear time. Only on a large island can a limit end that. `island` must
  /// outlive the solver.
  IslandSolver(Context& context, const RegionGraph& island, const Goal& goal);

  /// Whether `improve` has anything left to try.
  bool is_open() const {
    return lower_bound_ <= ceiling() && (has_quick_method() || landmarks_fit_ || beams_fit_ || proofs_fit_);
  }
  /// Throws `Stopped` at a limit, and loses nothing that was known before.
  void improve();

  /// No answer of more moves than this is of any use. If `is_least`, none has fewer either, so no lower
  /// limit is worth a search.
  void seek_at_most(int moves, bool is_least) {
    most_moves_ = moves;
    seeks_least_ = is_least;
  }
  /// Under one origin: lists the sets that give the lower bound, and first learns any that it lacks.
  void list_needed(NeededList& list) { prover().list_refutation(goal_.origin, lower_bound_ - 1, list); }
  void offer(RegionMoves clicks);
  void raise_bound(int lower_bound, Proof proof);

  const Goal& goal() const { return goal_; }
  const RegionMoves& best() const { return best_; }
  int count() const { return static_cast<int>(best_.size()); }
  int final_color() const { return best_.empty() ? island_.color[0] : best_.back().color; }
  int lower_bound() const { return lower_bound_; }
  Proof proof() const { return proof_; }
  /// Whether some search was given up for that reason.
  bool lacked_memory() const { return lacked_memory_; }
  /// Grows with the work done, for sharing time between islands.
  std::uint64_t effort() const { return effort_; }

 private:
  int ceiling() const { return std::min(count() - 1, most_moves_); }  // Of the searches' limits.
  int start() const { return centers_ ? centers_->center() : goal_.origin; }
  int radius() const { return centers_ ? centers_->lower_bound() : 0; }
  const SpineBound* spine_bound() const { return spine_bound_ ? &*spine_bound_ : nullptr; }
  void probe(CenterFinder& centers);
  bool probe_is_due() const;
  bool has_wide_gap() const;
  bool greedy_is_due() const;
  bool spine_is_due() const;
  bool has_quick_method() const;
  void try_quick_method();
  void try_spine();
  bool landmark_beam_is_due() const;
  void widen_landmark_beam();
  std::size_t first_width() const;
  bool beam_is_due() const;
  void widen_beam();
  int next_limit() const;
  bool leaps_to_ceiling() const;
  void refute();
  bool learns() const { return goal_.one_origin && context_.techniques.needed_sets; }
  std::uint64_t proof_work_before_beam() const;
  ChainProver& prover();
  int next_chain_limit() const;
  void refute_chains();
  void absorb(Attempt attempt, int limit);

  Context& context_;
  const RegionGraph& island_;
  Goal goal_;
  RegionMoves best_;
  int lower_bound_ = 0;
  Proof proof_ = Proof::colors;
  int most_moves_ = std::numeric_limits<int>::max();
  bool seeks_least_ = false;

  std::optional<CenterFinder> centers_;  // Unless the origin is given.
  std::optional<SpineBound> spine_bound_;
  std::unique_ptr<Landmarks> landmarks_;
  std::unique_ptr<ChainProver> prover_;
  bool has_greedy_from_center_ = false;
  bool row_is_due_ = false;
  bool spine_fits_;
  bool landmarks_fit_;
  bool beams_fit_;
  bool proofs_fit_;
  bool lacked_memory_ = false;
  bool chains_settled_ = false;  // No chain is shorter than the best answer.
  std::size_t width_ = 0;
  std::size_t landmark_width_ = 1;
  std::uint64_t effort_ = 0;
  std::uint64_t last_landmark_work_ = 0;
  std::uint64_t last_beam_work_ = 0;
  std::uint64_t last_proof_work_ = 0;
  std::uint64_t work_for_bound_ = 0;  // The part of the prover's that went to raise the bound by one.
};

}  // namespace minpaint::search
