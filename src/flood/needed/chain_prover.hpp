#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "flood/engine/context.hpp"
#include "flood/problem.hpp"

namespace minpaint::search {

class NeededList;
struct Teamwork;
class Descent;

/// Finds or rules out the chains of one island and one target, and keeps what it learns for later questions.
/// Near the memory limit it forgets the older part of that.
class ChainProver {
 public:
  static constexpr std::uint64_t kAnyWork = std::numeric_limits<std::uint64_t>::max() / 2;

  /// `island` has at least two regions, and must outlive it. The chains start at or near `center`.
  ChainProver(Context& context, const RegionGraph& island, int target, int center);
  ChainProver(const ChainProver&) = delete;
  ChainProver& operator=(const ChainProver&) = delete;
  ~ChainProver();

  /// Any chain of at most `limit` moves from `origin`, or for `kNone` from any region. After about `work` it
  /// gives up, and the next call goes on from there.
  Attempt search(int origin, int limit, std::uint64_t work = kAnyWork);

  /// At most `limit` moves that finish a chain which holds the regions `held`, each named once, but not all;
  /// or nothing, if it takes more.
  std::optional<RegionMoves> finish(std::span<const int> held, int limit);

  /// Lists the sets that rule out `limit` moves from `origin`. It searches only if it lacks them.
  void list_refutation(int origin, int limit, NeededList& list);

 private:
  struct Start;
  struct Verdict;

  Start start_with(std::span<const int> held, int limit) const;
  std::vector<Start> starts_from(int origin, int limit) const;
  Attempt attempt(std::span<const Start> starts, int limit, std::uint64_t work);
  int most_threads() const;
  std::size_t sets_that_fit() const;
  bool forget();
  void keep_newest(std::size_t share);
  Verdict decide(std::span<const Start> starts, std::uint64_t work, std::size_t most_sets);
  Verdict decide_on(int threads, std::span<const Start> starts, std::uint64_t work);

  Context& context_;
  const RegionGraph& island_;
  int target_;
  std::unique_ptr<Teamwork> team_;
  std::vector<int> number_of_;                      // Each region's, in the team's graph.
  std::vector<std::unique_ptr<Descent>> descents_;  // One for each thread.
  bool has_forgotten_ = false;
};

}  // namespace minpaint::search
