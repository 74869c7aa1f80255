// Beams find short answers, and exhaustive searches rule out shorter ones. Each search costs several
// times the one before it, so nearly all the time goes to the last: ruling out one move fewer.
#include "flood/island_solver.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>
#include <vector>

#include "flood/blob/blob_search.hpp"
#include "flood/chain/chain_search.hpp"
#include "flood/chain/flooder.hpp"
#include "flood/chain/greedy.hpp"
#include "flood/engine/lanes.hpp"
#include "flood/landmark/landmark_beam.hpp"
#include "flood/row.hpp"
#include "flood/spine/spine_answer.hpp"

namespace minpaint::search {
namespace {

constexpr double kTemperature = 4;
// Below this size the chain beam is about as quick as the landmark beam, and better.
constexpr int kRegionsWorthLandmarks = 2000;
constexpr std::size_t kLandmarkWidening = 3;
constexpr std::size_t kWidestLandmarkBeam = 100'000;
constexpr int kFirstProbes = 2;
constexpr std::size_t kFirstWidth = 32;
constexpr std::size_t kFirstWidthBeforeLearning = 12;
constexpr std::size_t kWidening = 4;
// While a proof is this small, the bound that the next limit would give is not worth its time.
constexpr std::uint64_t kSmallProof = 300'000;
// About half a minute.
constexpr std::uint64_t kShortProof = 50'000'000;
// Under the free rule, for each move more.
constexpr std::uint64_t kGrowthOfProofs = 6;
// With this many moves between the answer and the bound, a better answer is likelier than a proof.
constexpr int kWideGap = 8;
// The spine bound saves little where solutions are shorter.
constexpr int kLongSolution = 20;
// In a wider island there are so many paths that the cheapest says little.
constexpr int kSpineRegionsPerRadius = 16;

// Turns each region to the target, or else to the commonest color. Where that color runs between all the
// others, as in a star or a ring, no answer is shorter, and a search would be slow to join so many sides.
RegionMoves click_each_region(const RegionGraph& island, int target) {
  std::vector<int> regions(island.colors);
  for (const int color : island.color) ++regions[color];
  if (target == kNone) target = static_cast<int>(std::ranges::max_element(regions) - regions.begin());
  RegionMoves clicks;
  clicks.reserve(island.size() - regions[target]);
  for (int region = 0; region < island.size(); ++region) {
    if (island.color[region] != target) clicks.push_back({region, target});
  }
  return clicks;
}

}  // namespace

IslandSolver::IslandSolver(Context& context, const RegionGraph& island, const Goal& goal)
    : context_(context),
      island_(island),
      goal_(goal),
      spine_fits_(context.techniques.spine && !goal.one_origin && island.size() <= kMostSpineRegions),
      landmarks_fit_(context.techniques.beam && island.size() >= kRegionsWorthLandmarks),
      beams_fit_(context.techniques.beam && island.size() > kMostTinyRegions &&
                 island.size() <= kMostChainRegions),
      proofs_fit_(island.size() <= (goal.one_origin ? kMostChainRegions : kMostBlobRegions)) {
  if (island.size() == 1) return;
  lower_bound_ = island.colors - 1;
  if (goal.origin != kNone) {
    raise_bound(finishing_moves(island, goal.origin, goal.target), Proof::colors);
    if (context.techniques.chain_bound)
      raise_bound(chain_lower_bound(island, goal.origin, goal.target, context.budget.watch()),
                  Proof::distance);
  } else {
    CenterFinder& centers = centers_.emplace(island, goal.target);
    while (centers.probes() < kFirstProbes && !centers.done()) probe(centers);
  }
  best_ = greedy_chain(island, start(), goal.target, kTemperature, context.budget.watch());
  if (!goal.one_origin) offer(click_each_region(island, goal.target));
  row_is_due_ = context.techniques.row_solver && !goal.one_origin && is_row(island);
}

void IslandSolver::offer(RegionMoves clicks) {
  if (clicks.size() < best_.size()) best_ = std::move(clicks);
}

void IslandSolver::raise_bound(int lower_bound, Proof proof) {
  if (lower_bound <= lower_bound_) return;
  lower_bound_ = lower_bound;
  proof_ = proof;
}

void IslandSolver::improve() {
  context_.budget.check();
  const std::uint64_t before = context_.budget.work();
  if (has_quick_method()) {
    try_quick_method();
  } else if (landmark_beam_is_due()) {
    widen_landmark_beam();
    last_landmark_work_ = context_.budget.work() - before;
  } else if (beam_is_due()) {
    widen_beam();
    last_beam_work_ = context_.budget.work() - before;
  } else if (learns()) {
    refute_chains();
    last_proof_work_ += context_.budget.work() - before;
  } else {
    refute();
    last_proof_work_ = context_.budget.work() - before;
  }
  effort_ += island_.size() + context_.budget.work() - before;
}

void IslandSolver::probe(CenterFinder& centers) {
  centers.probe(context_.budget.watch());
  if (context_.techniques.distance_bound) raise_bound(centers.lower_bound(), Proof::distance);
}

bool IslandSolver::probe_is_due() const {
  return centers_ && centers_->is_worth_a_probe();
}

bool IslandSolver::has_wide_gap() const {
  return count() - lower_bound_ >= kWideGap;
}

bool IslandSolver::greedy_is_due() const {
  return !has_greedy_from_center_ && centers_ &&
         (island_.colors == 2 || island_.size() >= kRegionsWorthLandmarks);
}

bool IslandSolver::spine_is_due() const {
  const bool may_pay = has_wide_gap() && island_.size() <= kSpineRegionsPerRadius * radius();
  return spine_fits_ && (may_pay || !context_.techniques.no_spine_when_short);
}

// The quick methods take polynomial time: the center, greedy chains from it, rows and spines.
bool IslandSolver::has_quick_method() const {
  return probe_is_due() || greedy_is_due() || row_is_due_ || spine_is_due();
}

void IslandSolver::try_quick_method() {
  if (centers_ && probe_is_due()) {
    probe(*centers_);
  } else if (greedy_is_due()) {
    has_greedy_from_center_ = true;
    offer(greedy_chain(island_, start(), goal_.target, kTemperature, context_.budget.watch()));
  } else {
    try {
      if (std::exchange(row_is_due_, false)) {
        absorb({solve_row(context_, island_, goal_.target)}, count());
      } else {
        try_spine();
      }
    } catch (const std::bad_alloc&) {
      lacked_memory_ = true;  // The searches may still fit.
    }
  }
}

void IslandSolver::try_spine() {
  spine_fits_ = false;
  const SpineTable spines(context_, island_);
  raise_bound(spines.lower_bound(), Proof::distance);
  offer(spine_answer(context_, island_, spines, goal_.target));
  const bool is_short = lower_bound_ < kLongSolution && context_.techniques.no_spine_when_short;
  if (is_short || lower_bound_ == count() || island_.size() > kMostBlobRegions) return;
  spine_bound_.emplace(context_, island_, spines, goal_.target);
  // Even the first proof will have about a state for each pair, so beams get their share before it.
  last_proof_work_ = static_cast<std::uint64_t>(island_.size()) * island_.size();
}

bool IslandSolver::landmark_beam_is_due() const {
  if (!landmarks_fit_ || !(beams_fit_ || proofs_fit_) || landmark_width_ < kFirstWidth / 2)
    return landmarks_fit_;
  return last_landmark_work_ * kLandmarkWidening < std::max(last_beam_work_, last_proof_work_);
}

void IslandSolver::widen_landmark_beam() {
  landmark_width_ *= kLandmarkWidening;
  landmarks_fit_ = landmark_width_ * kLandmarkWidening <= kWidestLandmarkBeam;
  try {
    if (!landmarks_)
      landmarks_ = std::make_unique<Landmarks>(context_.budget, island_, start(), goal_.target);
    offer(landmark_beam(context_, island_, *landmarks_, landmark_width_));
  } catch (const std::bad_alloc&) {
    lacked_memory_ = true;
    landmarks_fit_ = false;
    landmarks_.reset();
  }
}

// On a large island, no more than fills one batch of lanes.
std::size_t IslandSolver::first_width() const {
  if (island_.size() < kRegionsWorthLandmarks) return learns() ? kFirstWidthBeforeLearning : kFirstWidth;
  return std::clamp<std::size_t>(kLanes / island_.colors, 1, kFirstWidth);
}

bool IslandSolver::beam_is_due() const {
  if (!beams_fit_ || !proofs_fit_ || width_ == 0) return beams_fit_;
  return last_proof_work_ > proof_work_before_beam();
}

std::uint64_t IslandSolver::proof_work_before_beam() const {
  // The prover finds answers too, and each wider beam is less likely to gain a move.
  if (learns() && (!has_wide_gap() || work_for_bound_ <= kSmallProof))
    return last_beam_work_ * kWidening * std::min<std::uint64_t>(3 + width_ / kFirstWidth, 16);
  // Under the spine bound, one more move makes a proof many times as long.
  const bool is_leaping = leaps_to_ceiling() && last_proof_work_ * kGrowthOfProofs >= kSmallProof;
  const std::uint64_t share = has_wide_gap() || spine_bound_ ? 8 : is_leaping ? kGrowthOfProofs : 1;
  return last_beam_work_ * kWidening / share;
}

void IslandSolver::widen_beam() {
  width_ = width_ == 0 ? first_width() : width_ * kWidening;
  const bool with_joins = !goal_.one_origin && island_.size() <= kMostBlobRegions;
  try {
    if (!chains_settled_) {
      const int limit = ceiling();
      Attempt attempt = search_chains(context_, island_, goal_, start(), {limit, width_});
      chains_settled_ = attempt.exhaustive;
      attempt.exhaustive &= goal_.one_origin;
      absorb(std::move(attempt), limit);
    }
    // A state with joins costs far more, so that beam stays one widening behind.
    if (with_joins && width_ > kFirstWidth && lower_bound_ <= ceiling()) {
      const int limit = ceiling();
      absorb(search_blobs(context_, island_, goal_.target, {limit, width_ / kWidening, lower_bound_},
                          spine_bound()),
             limit);
    }
    beams_fit_ = with_joins || !chains_settled_;
  } catch (const std::bad_alloc&) {
    lacked_memory_ = true;
    beams_fit_ = false;
  }
}

int IslandSolver::next_limit() const {
  if (seeks_least_ || island_.size() <= kMostTinyRegions) return ceiling();
  // Far below the optimum of a thin island, a search takes little longer for a higher limit.
  if (spine_bound_ && has_wide_gap() && is_thin(island_.size(), 2 * radius()))
    return std::min(ceiling(), lower_bound_ + lower_bound_ / 2);
  const bool skip_one =
      !spine_bound_ && last_proof_work_ < kSmallProof && (ceiling() - lower_bound_) % 2 == 1;
  return lower_bound_ + (skip_one || leaps_to_ceiling() ? 1 : 0);
}

// Whether the last proof is near and short enough to do without the one before it.
bool IslandSolver::leaps_to_ceiling() const {
  return !goal_.one_origin && !spine_bound_ && ceiling() - lower_bound_ == 1 &&
         last_proof_work_ * kGrowthOfProofs * kGrowthOfProofs < kShortProof;
}

void IslandSolver::refute() {
  const SearchRange range{.limit = next_limit(), .floor = seeks_least_ ? ceiling() : lower_bound_};
  try {
    absorb(goal_.one_origin ? search_chains(context_, island_, goal_, start(), range)
                            : search_blobs(context_, island_, goal_.target, range, spine_bound()),
           range.limit);
  } catch (const std::bad_alloc&) {
    lacked_memory_ = true;
    proofs_fit_ = false;
  }
}

ChainProver& IslandSolver::prover() {
  if (!prover_) prover_ = std::make_unique<ChainProver>(context_, island_, goal_.target, start());
  return *prover_;
}

// Each move more makes a proof about four times as long. While the last proof promises to be short, the
// bounds on the way to it get only a small share, in case that a limit ends the solve.
int IslandSolver::next_chain_limit() const {
  const double expected = std::ldexp(work_for_bound_ + island_.size(), 2 * (ceiling() - lower_bound_));
  const bool bound_lags = kSmallProof + 16 * work_for_bound_ < last_proof_work_;
  return seeks_least_ || (expected < kShortProof && !bound_lags) ? ceiling() : lower_bound_;
}

// The search pauses when a beam is due, and loses nothing by that.
void IslandSolver::refute_chains() {
  try {
    const int limit = next_chain_limit();
    std::uint64_t work = kSmallProof + last_proof_work_ / 16;
    if (beams_fit_) work = std::min(work, proof_work_before_beam() + 1 - last_proof_work_);
    const std::uint64_t before = context_.budget.work();
    Attempt attempt = prover().search(goal_.origin, limit, work);
    if (limit == lower_bound_) work_for_bound_ += context_.budget.work() - before;
    absorb(std::move(attempt), limit);
  } catch (const std::bad_alloc&) {
    lacked_memory_ = true;
    proofs_fit_ = false;
    prover_.reset();
  }
}

void IslandSolver::absorb(Attempt attempt, int limit) {
  if (attempt.exhaustive)
    raise_bound(attempt.clicks ? static_cast<int>(attempt.clicks->size()) : limit + 1, Proof::search);
  if (attempt.clicks) offer(std::move(*attempt.clicks));
}

}  // namespace minpaint::search
