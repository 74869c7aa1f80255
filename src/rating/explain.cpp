// Seeks the simplest reason that gives a result's whole lower bound. It shares no state with the solve, so a
// reason is stated only if it is seen to hold here. docs/replies.md has the arguments.
#include "minpaint/explain.hpp"

#include <algorithm>
#include <new>
#include <numeric>
#include <utility>

#include "board/sort_by.hpp"
#include "flood/center.hpp"
#include "flood/distances.hpp"
#include "flood/islands.hpp"
#include "rating/one_region.hpp"
#include "rating/solve_series.hpp"

namespace minpaint {
namespace {

constexpr std::size_t kMostCellsExplained = 100'000;
// Every pair of regions is tried up to this many; beyond it, only those that the distance bound found.
constexpr int kMostRegionsPaired = 300;
// More than these are too many to follow.
constexpr std::size_t kMostSpreadRegions = 4;
constexpr std::size_t kMostTerms = 12;

class Explainer {
 public:
  Explainer(const Board& board, const FloodOptions& rule, int bound, rating::SolveSeries& series)
      : board_(board),
        rule_(rule),
        bound_(bound),
        series_(series),
        regions_(find_regions(board, watch())),
        islands_(search::split_into_islands(regions_.graph, watch())) {}

  std::optional<Why> reason() {
    std::optional<Why> why = by_colors();
    if (why) return why;
    if (islands_.size() > 1) return std::holds_alternative<AnyRegion>(rule_.origin) ? by_islands() : why;
    if (const auto* origin = std::get_if<Place>(&rule_.origin)) return by_origin(*origin);
    return by_distance();
  }

 private:
  Watch watch() const { return series_.budget().watch(); }
  const RegionGraph& graph() const { return regions_.graph; }
  const Color& color_of(int region) const { return board_.palette()[graph().color[region]]; }
  Place place_of(int region) const { return board_.place_of(graph().cell[region]); }
  int surcharge(int region) const { return rule_.target && color_of(region) != rule_.target ? 1 : 0; }

  std::vector<Color> colors_shown() const {
    std::vector<bool> is_met(board_.palette().size());
    std::vector<Color> colors;
    for (int region = 0; region < graph().size(); ++region) {
      if (!is_met[graph().color[region]]) colors.push_back(color_of(region));
      is_met[graph().color[region]] = true;
    }
    return colors;
  }

  std::optional<Why> by_colors() const {
    Why why = {.kind = Why::Kind::colors, .colors = colors_shown()};
    if (rule_.target) std::erase(why.colors, *rule_.target);
    return std::ssize(why.colors) - (rule_.target ? 0 : 1) == bound_ ? std::optional(why) : std::nullopt;
  }

  // Takes the farthest region of one color after another.
  std::optional<Why> by_origin(Place origin) const {
    const search::Distances distances =
        search::distances_from(graph(), regions_.of_cell[board_.index_of(origin)], watch());
    Why why = {.kind = Why::Kind::origin, .extra = rule_.target ? 1 : 0};
    std::vector<bool> is_met(board_.palette().size());
    for (std::size_t i = distances.order.size() - 1; i > 0 && why.regions.size() < kMostTerms; --i) {
      const int region = distances.order[i];
      if (is_met[graph().color[region]]) continue;
      is_met[graph().color[region]] = true;
      why.regions.push_back(place_of(region));
      why.distance = distances.to[region];
      why.extra = std::min(why.extra, surcharge(region));
      if (why.distance - 1 + std::ssize(why.regions) + why.extra == bound_) return why;
    }
    return std::nullopt;
  }

  std::optional<Why> by_distance() const {
    const std::optional<ColorId> target = rule_.target ? board_.find_color(*rule_.target) : std::nullopt;
    search::CenterFinder centers(
        graph(), rule_.target ? static_cast<int>(target.value_or(graph().colors)) : search::kNone);
    while (centers.is_worth_a_probe() && centers.lower_bound() < bound_) centers.probe(watch());
    std::vector<int> ends = centers.witnesses();
    if (graph().size() <= kMostRegionsPaired) {
      ends.resize(graph().size());
      std::iota(ends.begin(), ends.end(), 0);
    }
    // The plainest pair is the one that lies farthest apart.
    Why why = {.kind = Why::Kind::distance};
    for (const int first : ends) {
      series_.budget().check();
      const search::Distances distances = search::distances_from(graph(), first, watch());
      for (const int second : distances.order) {
        const int differs = color_of(first) != color_of(second) ? 1 : 0;
        const int extra = rule_.target ? surcharge(first) + surcharge(second) : differs;
        if (distances.to[second] <= why.distance || (distances.to[second] + extra + 1) / 2 != bound_)
          continue;
        why.regions = {place_of(first), place_of(second)};
        why.distance = distances.to[second];
        why.extra = extra;
      }
    }
    if (!why.regions.empty()) return why;
    return centers.lower_bound() == bound_ ? by_spread(ends) : std::nullopt;
  }

  // Takes whichever of `ends` rules out the most centers that are left.
  std::optional<Why> by_spread(const std::vector<int>& ends) const {
    Why why = {.kind = Why::Kind::spread, .distance = bound_};
    std::vector<int> centers(graph().size());
    std::iota(centers.begin(), centers.end(), 0);
    while (!centers.empty() && why.regions.size() < kMostSpreadRegions) {
      std::vector<int> fewest = centers;
      why.regions.emplace_back();
      for (const int end : ends) {
        series_.budget().check();
        const search::Distances distances = search::distances_from(graph(), end, watch());
        std::vector<int> left = centers;
        std::erase_if(left, [&](int center) { return distances.to[center] + surcharge(end) >= bound_; });
        if (left.size() >= fewest.size()) continue;
        fewest = std::move(left);
        why.regions.back() = place_of(end);
      }
      centers = std::move(fewest);
    }
    return centers.empty() ? std::optional(why) : std::nullopt;
  }

  // To end in a color that the board lacks is never shorter than to end in one that it has.
  std::optional<Why> by_islands() {
    const std::vector<Color> colors = rule_.target ? std::vector{*rule_.target} : colors_shown();
    if (islands_.size() > kMostTerms || colors.size() > kMostTerms) return std::nullopt;
    Why why = {.kind = Why::Kind::islands};
    for (const Color& color : colors) why.sums.push_back({color});
    for (const auto& [island, board_color] : islands_) {
      why.regions.push_back(board_.place_of(island.cell.front()));
      std::vector<Color> vertices;
      std::vector<Edge> edges;
      for (int region = 0; region < island.size(); ++region) {
        vertices.push_back(board_.palette()[board_color[island.color[region]]]);
        for (const int other : island.neighbors(region)) edges.emplace_back(region, other);
      }
      const Board alone = Board::from_graph(vertices, std::move(edges));
      for (Why::Sum& sum : why.sums) sum.moves.push_back(series_.fewest({alone, {sum.color}}).value_or(0));
    }
    const auto total = [](const Why::Sum& sum) {
      return std::accumulate(sum.moves.begin(), sum.moves.end(), 0);
    };
    sort_by(why.sums, total);
    return total(why.sums.front()) == bound_ ? std::optional(why) : std::nullopt;
  }

  const Board& board_;
  const FloodOptions& rule_;
  int bound_;
  rating::SolveSeries& series_;
  Regions regions_;
  std::vector<search::Island> islands_;
};

}  // namespace

Why explain(const Board& board, const FloodOptions& options, const FloodResult& result,
            const Limits& limits) {
  Why why;
  const bool is_proved = result.status == Status::optimal || result.status == Status::infeasible;
  if (!is_proved || result.lower_bound == 0 || result.proof == Proof::islands || options.only_target ||
      board.cells().size() > kMostCellsExplained)
    return why;
  Limits quiet = limits;
  quiet.on_progress = nullptr;
  rating::SolveSeries series(quiet);
  try {
    why = Explainer(board, options, result.lower_bound, series).reason().value_or(why);
    if (!rating::clicks_one_region(board, result.moves)) {
      why.one_region = series.fewest({board, {options.target, BestOrigin{}}});
      why.one_region_fails = !why.one_region;
    }
  } catch (const Stopped&) {         // NOLINT(bugprone-empty-catch): the result stands without it.
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch)
  }
  return why;
}

}  // namespace minpaint
