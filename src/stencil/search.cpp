// Each step either gives a zone its most profitable candidate or, on the way back, closes that candidate.
// The two branches cover every coloring, so an empty stack proves that none beats the best one found.
#include "stencil/search.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "stencil/candidates.hpp"
#include "stencil/clique_bound.hpp"
#include "stencil/greedy.hpp"

namespace minpaint::stencils {
namespace {

constexpr int kAllDecided = -1;
constexpr Worth kGainWorthAnotherRound = kOneCell / 16;
constexpr std::uint64_t kStatesBetweenGuesses = 16;

class Search {
 public:
  Search(const Problem& problem, Coloring& best, Budget& budget, const std::function<void()>& on_change)
      : problem_(problem),
        best_(best),
        budget_(budget),
        on_change_(on_change),
        candidates_(problem),
        bound_(problem, candidates_, budget) {}

  void run() {
    if (bound_.largest_clique() > problem_.colors) {
      best_ = {.proof = StencilProof::colors};
      return;
    }
    best_.proof = StencilProof::search;
    bool consistent = true;
    for (std::uint64_t state = 0; !best_.settled() && !budget_.stopped(); ++state) {
      budget_.count_states(1);
      if (consistent && may_improve()) {
        const int zone = zone_to_decide();
        if (zone != kAllDecided) {
          if (state % kStatesBetweenGuesses == 0) offer(color_greedily(problem_, most_profitable_colors()));
          consistent = branch_on(zone);
          continue;
        }
        offer(decided_colors());
      }
      consistent = backtrack();
    }
  }

 private:
  struct Decision {
    int candidate;
    std::size_t mark;
  };

  Worth needed() const { return (Worth{best_.kept} + 1) * kOneCell; }

  // Tunes the bound while that pays, and closes the candidates that it rules out.
  bool may_improve() {
    for (Worth before = std::numeric_limits<Worth>::max();;) {
      const Worth bound = bound_.tighten();
      if (bound < needed()) return false;
      if (decisions_.empty())
        lower_most_kept(static_cast<int>(std::min<Worth>(bound / kOneCell, best_.most_kept)));
      if (!close_hopeless(bound - needed())) return false;
      if (bound > before - kGainWorthAnotherRound || budget_.stopped()) return true;
      before = bound;
    }
  }

  // Choosing a candidate lowers the bound by as much as its profit falls short of its zone's best.
  bool close_hopeless(Worth slack) {
    std::vector<int> hopeless;
    for (int zone = 0; zone < problem_.zones(); ++zone) {
      if (candidates_.open_count(zone) == 1) continue;
      const Worth least_profit = bound_.profit(bound_.best_candidate(zone)) - slack;
      for (int id = candidates_.first(zone); id < candidates_.first(zone + 1); ++id) {
        if (candidates_[id].open && bound_.profit(id) < least_profit) hopeless.push_back(id);
      }
    }
    return std::ranges::all_of(hopeless,
                               [&](int id) { return !candidates_[id].open || candidates_.close(id); });
  }

  // Prefers a zone with many undecided neighbors, many past dead ends and few candidates.
  int zone_to_decide() {
    int chosen = kAllDecided;
    double highest = 0;
    for (int zone = 0; zone < problem_.zones(); ++zone) {
      if (candidates_.open_count(zone) == 1) continue;
      const auto undecided = std::ranges::count_if(
          problem_.neighbors[zone], [&](int other) { return candidates_.open_count(other) > 1; });
      const double score =
          static_cast<double>(1 + undecided + candidates_.dead_ends(zone)) / candidates_.open_count(zone);
      budget_.spend(problem_.neighbors[zone].size());
      if (score <= highest) continue;
      chosen = zone;
      highest = score;
    }
    return chosen;
  }

  std::vector<int> most_profitable_colors() const {
    std::vector<int> color_of(problem_.zones());
    for (int zone = 0; zone < problem_.zones(); ++zone)
      color_of[zone] = candidates_[bound_.best_candidate(zone)].color;
    return color_of;
  }

  // Only once all zones are decided, when no two candidates clash.
  std::vector<int> decided_colors() const {
    std::vector<int> color_of = most_profitable_colors();
    for (int zone = 0; zone < problem_.zones(); ++zone) {
      if (color_of[zone] == kNoColor) color_of[zone] = best_free_color(problem_, color_of, zone);
    }
    return color_of;
  }

  void offer(std::vector<int> color_of) {
    const int kept = color_of.empty() ? kImpossible : cells_kept(problem_, color_of);
    if (kept <= best_.kept) return;
    best_.kept = kept;
    best_.color_of = std::move(color_of);
    on_change_();
  }

  void lower_most_kept(int most_kept) {
    best_.most_kept = most_kept;
    on_change_();
  }

  bool branch_on(int zone) {
    decisions_.push_back({bound_.best_candidate(zone), candidates_.mark()});
    return candidates_.choose(decisions_.back().candidate);
  }

  bool backtrack() {
    if (decisions_.empty()) {
      lower_most_kept(best_.kept);
      return false;
    }
    // Until there is any coloring, start afresh now and then, from the zones that proved hardest.
    // The allowance doubles, so some run is long enough to finish.
    if (!best_.found() && ++backtracks_ == next_restart_) {
      next_restart_ *= 2;
      candidates_.reopen_since(decisions_.front().mark);
      decisions_.clear();
      return true;
    }
    const Decision last = decisions_.back();
    decisions_.pop_back();
    candidates_.reopen_since(last.mark);
    return candidates_.close(last.candidate);
  }

  const Problem& problem_;
  Coloring& best_;
  Budget& budget_;
  const std::function<void()>& on_change_;
  Candidates candidates_;
  CliqueBound bound_;
  std::vector<Decision> decisions_;
  std::uint64_t backtracks_ = 0;
  std::uint64_t next_restart_ = 4;
};

}  // namespace

void search_colorings(const Problem& problem, Coloring& best, Budget& budget,
                      const std::function<void()>& on_change) {
  if (!best.settled() && !budget.stopped()) Search(problem, best, budget, on_change).run();
}

}  // namespace minpaint::stencils
