#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace minpaint {

struct Move;
struct Rating;
struct Review;
struct StencilResult;
enum class Proof : std::uint8_t;

/// How much a result proves.
enum class Status : std::uint8_t {
  optimal,     ///< The count equals the lower bound.
  feasible,    ///< The answer works; the optimum lies from the lower bound to the count.
  infeasible,  ///< Proved impossible.
  unknown,     ///< A limit came before any answer; there is only a lower bound.
};

/// Why a solve ended before it had a proof. With `size`, the board has too many regions for one.
enum class Stop : std::uint8_t { time, memory, interrupt, max_moves, size };

/// Where a solve stands.
struct Progress {
  std::optional<int> count;  ///< Of the best answer so far.
  int lower_bound = 0;
  std::uint64_t states = 0;
  std::size_t memory_bytes = 0;
  double seconds = 0;
  /// From `flood`, when the best answer is new: its replayed moves, valid during the call. Else null.
  const std::vector<Move>* moves = nullptr;
  /// From `rate` and `review`: what a limit would leave now, but for `stopped`. Valid during the call. Each
  /// new figure is reported at once.
  const Rating* rating = nullptr;
  const Review* review = nullptr;
  /// From `stencil`: makes what an interrupt would leave now. Valid during the call.
  const std::function<StencilResult()>* stencil = nullptr;
  Proof proof = {};  ///< From `flood`: what stands behind the lower bound.
};

/// What a solve may spend. Reaching a limit is no error: the result holds the best answer so far.
struct Limits {
  double seconds = 60;           ///< 0 for no limit.
  std::size_t memory_bytes = 0;  ///< For the solver's own tables; 0 for no limit.
  int threads = 1;
  /// Set it from any thread, or from a signal handler, to end the solve.
  const std::atomic<bool>* interrupt = nullptr;
  /// Called on the calling thread, about ten times a second while a search runs.
  std::function<void(const Progress&)> on_progress = nullptr;
};

}  // namespace minpaint
