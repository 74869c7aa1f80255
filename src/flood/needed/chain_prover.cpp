#include "flood/needed/chain_prover.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "flood/chain/flooder.hpp"
#include "flood/needed/descent.hpp"
#include "flood/needed/listing.hpp"

namespace minpaint::search {
namespace {

// A question that takes less than this is answered by one thread, and so always in the same way.
constexpr std::uint64_t kWorkAlone = 50'000;
constexpr std::size_t kAnyCount = std::numeric_limits<std::size_t>::max();
// Each has an index of all the sets.
constexpr int kMostProverThreads = 8;
constexpr std::size_t kBusySlots = 4096;
// With fewer at a level, forgetting would leave the search little but to learn the same again.
constexpr std::size_t kFewestKept = 256;

}  // namespace

struct ChainProver::Start {
  std::vector<int> held;  // In the team's graph.
  int paid;
};

struct ChainProver::Verdict {
  Descent::Outcome outcome = Descent::Outcome::paused;
  const Start* start = nullptr;  // The one that finishes.
  std::vector<int> paid_colors;
  std::vector<NeededSet> witnesses;  // That all fail.
};

ChainProver::ChainProver(Context& context, const RegionGraph& island, int target, int center)
    : context_(context),
      island_(island),
      target_(target),
      team_(std::make_unique<Teamwork>(context, island, center, target)),
      number_of_(island.size()) {
  for (int number = 0; number < island.size(); ++number) number_of_[team_->island.original[number]] = number;
}

ChainProver::~ChainProver() = default;

Attempt ChainProver::search(int origin, int limit, std::uint64_t work) {
  return attempt(starts_from(origin, limit), limit, work);
}

std::optional<RegionMoves> ChainProver::finish(std::span<const int> held, int limit) {
  const Start start = start_with(held, limit);
  return start.paid < 0 ? std::nullopt : attempt({&start, 1}, limit, kAnyWork).clicks;
}

void ChainProver::list_refutation(int origin, int limit, NeededList& list) {
  const std::vector<Start> starts = starts_from(origin, limit);
  // A set that has lost its parts proves nothing to the checker.
  if (std::exchange(has_forgotten_, false)) keep_newest(0);
  const Verdict verdict = decide(starts, kAnyWork, kAnyCount);
  if (verdict.outcome != Descent::Outcome::fails)
    throw std::logic_error("minpaint's certificate contradicts its proof; please report this board");
  list_sets(context_.budget, team_->island, verdict.witnesses, list);
}

Attempt ChainProver::attempt(std::span<const Start> starts, int limit, std::uint64_t work) {
  const std::uint64_t end = context_.budget.work() + work;
  Verdict verdict = decide(starts, work, sets_that_fit());
  while (verdict.outcome == Descent::Outcome::paused && team_->sets.size() >= team_->most_sets) {
    const bool has_room = forget();
    if (context_.budget.work() >= end) break;
    verdict = decide(starts, end - context_.budget.work(), has_room ? sets_that_fit() : kAnyCount);
  }
  if (verdict.start == nullptr) return {std::nullopt, verdict.outcome == Descent::Outcome::fails};
  std::vector<int> held = verdict.start->held;
  for (int& region : held) region = team_->island.original[region];
  Flooder flooder(island_, held, target_);
  for (const int color : verdict.paid_colors) flooder.play(color);
  const bool reaches_all = flooder.reaches_all();
  RegionMoves clicks = std::move(flooder).finish();
  if (!reaches_all || std::ssize(clicks) > limit)
    throw std::logic_error("minpaint's own chain failed its check; please report this board");
  return {std::move(clicks), false};
}

// Each color is owed a move, unless the chain holds all of it and it is not the target.
ChainProver::Start ChainProver::start_with(std::span<const int> held, int limit) const {
  Start start{{}, limit - island_.colors};
  std::vector<std::size_t> held_of_color(island_.colors);
  start.held.reserve(held.size());
  for (const int region : held) {
    start.held.push_back(number_of_[region]);
    const int color = island_.color[region];
    if (++held_of_color[color] == team_->island.of_color[color].size() && color != target_) ++start.paid;
  }
  return start;
}

// The origins near the center come first: they are the likeliest to finish, and their sets cut the others.
std::vector<ChainProver::Start> ChainProver::starts_from(int origin, int limit) const {
  std::vector<Start> starts;
  for (const int region :
       origin == kNone ? std::span<const int>(team_->island.original) : std::span(&origin, 1)) {
    Start start = start_with({&region, 1}, limit);
    if (start.paid >= 0) starts.push_back(std::move(start));
  }
  return starts;
}

int ChainProver::most_threads() const {
  return std::min(context_.workers.threads(), kMostProverThreads);
}

// They may take two thirds of the memory that nothing else has. The rest is for beams, and for the copies
// that `forget` makes.
std::size_t ChainProver::sets_that_fit() const {
  const std::size_t free_bytes = context_.budget.limits_left().memory_bytes;
  if (free_bytes == 0) return context_.techniques.most_needed_sets;
  const std::size_t of_regions = team_->island.words * sizeof(Word);
  const std::size_t in_an_index = of_regions + 2 * sizeof(NeededSet);
  const std::size_t each =
      2 * of_regions + (island_.colors + 2) * sizeof(NeededSet) + most_threads() * in_an_index;
  return (team_->sets.size() + free_bytes / each) / 3 * 2;
}

// The newest sets stay, since they are about the states that the search is in. Returns false if too few
// would.
bool ChainProver::forget() {
  const std::size_t share = team_->sets.share_of(team_->most_sets / 3);
  if (share < std::max<std::size_t>(kFewestKept, island_.colors * most_threads())) return false;
  keep_newest(share);
  has_forgotten_ = true;
  return true;
}

void ChainProver::keep_newest(std::size_t share) {
  team_->sets.keep_newest(share, 2 * team_->island.words);
  descents_.clear();
}

ChainProver::Verdict ChainProver::decide(std::span<const Start> starts, std::uint64_t work,
                                         std::size_t most_sets) {
  for (const Start& start : starts) team_->sets.extend_to(start.paid);
  team_->most_sets = most_sets;
  const int threads = most_threads();
  if (threads == 1 || work <= kWorkAlone) return decide_on(1, starts, work);
  Verdict verdict = decide_on(1, starts, kWorkAlone);
  if (verdict.outcome == Descent::Outcome::paused) verdict = decide_on(threads, starts, work - kWorkAlone);
  return verdict;
}

// Each thread searches everything, and the first to know ends the others. They share out the work by avoiding
// each other's states, and by the sets that they learn.
ChainProver::Verdict ChainProver::decide_on(int threads, std::span<const Start> starts, std::uint64_t work) {
  while (std::ssize(descents_) < threads) descents_.push_back(std::make_unique<Descent>(*team_));
  team_->is_over = false;
  team_->pause_at = context_.budget.work() + work;
  team_->busy = std::vector<std::atomic<std::uint32_t>>(threads > 1 ? kBusySlots : 0);
  Verdict verdict;
  const auto try_each_start = [&](Descent& descent) {
    Verdict own{Descent::Outcome::fails};
    for (const Start& start : starts) {
      context_.budget.check();
      own.outcome = descent.run(start.held, start.paid);
      if (own.outcome == Descent::Outcome::paused) return;
      if (own.outcome == Descent::Outcome::finishes) {
        own = {own.outcome, &start, descent.paid_colors()};
        break;
      }
      own.witnesses.push_back(descent.witness());
    }
    if (!team_->is_over.exchange(true)) verdict = std::move(own);
  };
  context_.workers.for_each(threads, [&](std::size_t thread) {
    try {
      if (!team_->is_over) try_each_start(*descents_[thread]);
    } catch (...) {
      team_->is_over = true;
      throw;
    }
  });
  return verdict;
}

}  // namespace minpaint::search
