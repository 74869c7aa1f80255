#pragma once

#include "board/budget.hpp"
#include "flood/engine/cpu.hpp"
#include "flood/engine/workers.hpp"

namespace minpaint::search {

/// Each way to save work. Tests switch them off, and must find the same optimum.
struct Techniques {
  bool distance_bound = true;
  bool row_solver = true;
  bool spine = true;
  bool no_spine_when_short = true;
  bool beam = true;
  bool needed_sets = true;
  bool dominance = true;
  bool dominance_by_reach = true;
  bool chain_bound = true;
  bool side_bound = true;
  bool no_covers_when_thin = true;  ///< Without it, each part of the side bound is used on any island.
  bool idle_seeds = true;
  bool endings = true;
  bool last_turns = true;
  bool families = true;
  bool blobs_from_kept_groups = true;
  std::size_t most_needed_sets = SIZE_MAX;  ///< Fewer make the search forget, as little memory does.
  Instructions instructions = best_instructions();
};

/// What all searches of one solve share.
struct Context {
  explicit Context(const Limits& limits, const Techniques& chosen = {})
      : budget(limits), workers(limits.threads), techniques(chosen) {}

  template <class Kernel>
  void run(const Kernel& kernel) const {
    run_kernel(techniques.instructions, kernel);
  }

  Budget budget;
  Workers workers;
  Techniques techniques;
};

}  // namespace minpaint::search
