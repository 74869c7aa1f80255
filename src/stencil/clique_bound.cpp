#include "stencil/clique_bound.hpp"

#include <algorithm>
#include <utility>

namespace minpaint::stencils {
namespace {

bool touch(const ZoneGraph& graph, int a, int b) {
  return std::ranges::binary_search(graph[a], b);
}

// A clique with the touching zones `a` and `b` that no further zone can join.
std::vector<int> grow_clique(const ZoneGraph& graph, int a, int b, Budget& budget) {
  std::vector<int> clique{a, b};
  const std::vector<int>& nearby = graph[a].size() < graph[b].size() ? graph[a] : graph[b];
  for (const int zone : nearby) {
    if (std::ranges::all_of(clique, [&](int member) { return touch(graph, zone, member); }))
      clique.push_back(zone);
  }
  budget.spend(nearby.size() * clique.size());
  return clique;
}

// Which pairs of touching zones lie in a clique already.
class Cover {
 public:
  explicit Cover(const ZoneGraph& graph) : graph_(graph) {
    for (const auto& neighbors : graph) covered_.emplace_back(neighbors.size(), false);
  }

  bool has(int a, int b) const { return covered_[a][position(a, b)]; }
  void add(const std::vector<int>& clique) {
    for (const int a : clique) {
      for (const int b : clique) {
        if (a != b) covered_[a][position(a, b)] = true;
      }
    }
  }

 private:
  std::size_t position(int a, int b) const {
    return std::ranges::lower_bound(graph_[a], b) - graph_[a].begin();
  }

  const ZoneGraph& graph_;
  std::vector<std::vector<bool>> covered_;
};

}  // namespace

CliqueBound::CliqueBound(const Problem& problem, const Candidates& candidates, Budget& budget)
    : problem_(problem), candidates_(candidates), budget_(budget) {
  for (int id = 0; id < candidates.size(); ++id) profit_.push_back(candidates[id].cells * kOneCell);
  Cover cover(problem.neighbors);
  for (int a = 0; a < problem.zones(); ++a) {
    for (const int b : problem.neighbors[a]) {
      if (budget.stopped() || cover.has(a, b)) continue;
      const std::vector<int> clique = grow_clique(problem.neighbors, a, b, budget);
      cover.add(clique);
      add_clique(clique);
    }
  }
  highest_price_ = (Worth{1} << 60) / (std::ssize(members_) + 1);  // No sum of prices can overflow.
}

void CliqueBound::add_clique(const std::vector<int>& zones) {
  largest_clique_ = std::max(largest_clique_, static_cast<int>(zones.size()));
  std::vector<std::pair<int, int>> by_color;
  for (const int zone : zones) {
    for (int id = candidates_.first(zone); id < candidates_.first(zone + 1); ++id) {
      if (candidates_[id].color != kNoColor) by_color.emplace_back(candidates_[id].color, id);
    }
  }
  std::ranges::sort(by_color);
  for (std::size_t first = 0, end = 0; first < by_color.size(); first = end) {
    while (end < by_color.size() && by_color[end].first == by_color[first].first) ++end;
    if (end - first < 2) continue;
    const int start = static_cast<int>(members_.size());
    for (std::size_t i = first; i < end; ++i) members_.push_back(by_color[i].second);
    rivals_.push_back({start, static_cast<int>(members_.size())});
  }
  budget_.spend(by_color.size());
  budget_.hold(profit_.size() * (sizeof(Worth) + sizeof(Candidate)) + rivals_.capacity() * sizeof(Rivals) +
               members_.capacity() * sizeof(int));
}

Worth CliqueBound::tighten() {
  Worth bound = 0;
  for (Rivals& rivals : rivals_) {
    if (!budget_.stopped()) tune(rivals);
    bound += rivals.price;
  }
  for (int zone = 0; zone < problem_.zones(); ++zone) bound += profit_[best_candidate(zone)];
  budget_.spend(profit_.size());
  return bound;
}

int CliqueBound::best_candidate(int zone, int except) const {
  int best = -1;
  for (int id = candidates_.first(zone); id < candidates_.first(zone + 1); ++id) {
    if (candidates_[id].open && id != except && (best < 0 || profit_[id] > profit_[best])) best = id;
  }
  return best;
}

// Each rival bids what it gains over its zone's next best. Any price from the second bid to the first
// gives the least bound; halfway leaves both zones room to move at their other cliques.
void CliqueBound::tune(Rivals& rivals) {
  Worth first_bid = 0;
  Worth second_bid = 0;
  int bidders = 0;
  std::size_t steps = 1;
  for (int i = rivals.first; i < rivals.end; ++i) {
    const int id = members_[i];
    const int zone = candidates_[id].zone;
    if (!candidates_[id].open || candidates_.open_count(zone) == 1) continue;
    const Worth bid = profit_[id] + rivals.price - profit_[best_candidate(zone, id)];
    second_bid = std::max(second_bid, std::min(first_bid, bid));
    first_bid = std::max(first_bid, bid);
    ++bidders;
    steps += candidates_.first(zone + 1) - candidates_.first(zone);
  }
  const Worth price = bidders < 2 ? 0 : std::min((first_bid + second_bid) / 2, highest_price_);
  const Worth rise = price - std::exchange(rivals.price, price);
  for (int i = rivals.first; i < rivals.end; ++i) profit_[members_[i]] -= rise;
  budget_.spend(steps);
}

}  // namespace minpaint::stencils
