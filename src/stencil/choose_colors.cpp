#include "stencil/choose_colors.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "stencil/assignment.hpp"
#include "stencil/greedy.hpp"
#include "stencil/search.hpp"
#include "stencil/tree.hpp"
#include "stencil/zone_graph.hpp"

namespace minpaint::stencils {
namespace {

// Sums over the clusters.
struct Totals {
  int kept = 0;
  int most_kept = 0;
  int uncolored = 0;

  Totals plus(const Coloring& coloring, int times = 1) const {
    return {kept + times * std::max(coloring.kept, 0), most_kept + times * std::max(coloring.most_kept, 0),
            uncolored + (coloring.found() ? 0 : times)};
  }
};

Coloring greedy_start(const Problem& problem) {
  std::vector<int> commonest;
  commonest.reserve(problem.zones());
  for (const ColorCounts& color_counts : problem.color_counts)
    commonest.push_back(color_counts.empty() ? kNoColor : color_counts.front().color);
  Coloring coloring{.color_of = color_greedily(problem, commonest), .most_kept = majority_bound(problem)};
  if (coloring.found()) coloring.kept = cells_kept(problem, coloring.color_of);
  return coloring;
}

// Exact for a cluster whose zones all touch, or form a tree. For any other, a start for the search.
Coloring color_without_search(const Problem& cluster, Budget& budget) {
  const std::int64_t zones = cluster.zones();
  std::int64_t contacts = 0;  // Each from both sides.
  for (const auto& neighbors : cluster.neighbors) contacts += std::ssize(neighbors);
  if (contacts == zones * (zones - 1)) return assign_distinct_colors(cluster, budget);
  if (cluster.colors < 2) return {.proof = StencilProof::colors};
  return contacts == 2 * (zones - 1) ? color_tree(cluster) : greedy_start(cluster);
}

Coloring joined(const Problem& problem, const std::vector<Cluster>& clusters,
                const std::vector<Coloring>& colorings, Totals totals) {
  Coloring whole{.most_kept = totals.most_kept};
  for (const Coloring& coloring : colorings) whole.proof = std::max(whole.proof, coloring.proof);
  if (totals.uncolored > 0) return whole;
  whole.kept = totals.kept;
  whole.color_of.resize(problem.zones());
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    for (std::size_t zone = 0; zone < clusters[i].zones.size(); ++zone)
      whole.color_of[clusters[i].zones[zone]] = clusters[i].colors[colorings[i].color_of[zone]];
  }
  return whole;
}

Coloring color_clusters(const Problem& problem, Budget& budget, const ColoringReport& report) {
  std::vector<Cluster> clusters = split_into_clusters(problem);
  // The small ones first, so that a hard one cannot starve them.
  std::ranges::sort(clusters, {}, [](const Cluster& cluster) {
    return std::pair(cluster.zones.size(), cluster.zones.front());
  });
  std::vector<Coloring> colorings;
  Totals totals;
  for (const Cluster& cluster : clusters) {
    colorings.push_back(color_without_search(cluster.problem, budget));
    if (colorings.back().most_kept == kImpossible) return colorings.back();
    totals = totals.plus(colorings.back());
  }
  if (report)
    budget.report_to([&](Progress spent) { report(spent, joined(problem, clusters, colorings, totals)); });
  for (std::size_t i = 0; i < clusters.size(); ++i) {
    const Totals others = totals.plus(colorings[i], -1);
    search_colorings(clusters[i].problem, colorings[i], budget, [&] { totals = others.plus(colorings[i]); });
    if (colorings[i].most_kept == kImpossible) return colorings[i];
  }
  return joined(problem, clusters, colorings, totals);
}

}  // namespace

Coloring choose_colors(const Problem& problem, Budget& budget, const ColoringReport& report) {
  const int majority = majority_bound(problem);
  if (report) budget.report_to([&](Progress spent) { report(spent, {.most_kept = majority}); });
  Coloring coloring = problem.neighbors.empty() ? assign_distinct_colors(problem, budget)
                                                : color_clusters(problem, budget, report);
  budget.report_to({});
  if (coloring.most_kept == majority) coloring.proof = StencilProof::majority;
  return coloring;
}

}  // namespace minpaint::stencils
