#include "minpaint/stencil.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "board/palette_builder.hpp"
#include "board/places.hpp"
#include "stencil/check.hpp"
#include "stencil/choose_colors.hpp"
#include "stencil/spare_colors.hpp"
#include "stencil/tally.hpp"
#include "stencil/zone_graph.hpp"

namespace minpaint {
namespace {

using namespace stencils;

constexpr int kMostColorsForPairCosts = 4;
// To list an edit, check it and print it.
constexpr std::size_t kBytesPerEdit = 150;
// So few take less memory than the program itself.
constexpr std::size_t kEditsAlwaysListed = 10'000;

// A board and its options in the solvers' terms, and the way back.
struct Model {
  Problem problem;             // Of the zones that have cells.
  std::vector<int> number_of;  // For each zone of the zoning, its number in the problem, or -1.
  std::vector<int> cells;      // For each zone of the problem.
  int total_cells = 0;
  std::vector<Color> colors;   // The problem's, less the spare ones.
  std::vector<int> choice_of;  // For each color of the board, its number in the problem, or `kNoColor`.
};

void list_colors(const Board& board, const StencilOptions& options, Model& model) {
  if (options.palette) {
    if (options.palette->empty()) throw InputError("the palette is empty");
    for (const Color& color : *options.palette) require_color(color, "a color of the palette");
  }
  PaletteBuilder choices(options.palette ? *options.palette : board.palette());
  model.colors = choices.colors();
  for (const Color& color : board.palette()) {
    const ColorId choice = choices.id_of(color);
    model.choice_of.push_back(choice < model.colors.size() ? static_cast<int>(choice) : kNoColor);
  }
}

void add_zone(ColorCounts color_counts, Model& model) {
  model.number_of.push_back(color_counts.empty() ? -1 : model.problem.zones());
  if (color_counts.empty()) return;
  int cells = 0;
  for (ColorCount& color_count : color_counts) {
    cells += color_count.cells;
    color_count.color = model.choice_of[color_count.color];
  }
  std::erase_if(color_counts, [](ColorCount color_count) { return color_count.color == kNoColor; });
  sort_largest_first(color_counts);
  model.problem.color_counts.push_back(std::move(color_counts));
  model.cells.push_back(cells);
  model.total_cells += cells;
}

Model model_of(const Board& board, const Zoning& zoning, const StencilOptions& options) {
  Model model;
  list_colors(board, options, model);
  for (ColorCounts& color_counts : tally(board, zoning)) add_zone(std::move(color_counts), model);
  Problem& problem = model.problem;
  // No coloring uses more colors than there are zones, so that many are as good as an endless supply.
  problem.colors = std::max(static_cast<int>(model.colors.size()), options.palette ? 0 : problem.zones());
  if (options.differ == Differ::touching)
    problem.neighbors = touching_zones(board, zoning, model.number_of, problem.zones());
  return model;
}

Status status_of(const Coloring& coloring) {
  if (coloring.found()) return coloring.settled() ? Status::optimal : Status::feasible;
  return coloring.settled() ? Status::infeasible : Status::unknown;
}

std::vector<ZoneResult> zone_results(const Zoning& zoning, const Model& model,
                                     const std::vector<int>& color_of) {
  const std::vector<Color> colors = with_spare_colors(model.colors, std::ranges::max(color_of) + 1);
  std::vector<ZoneResult> zones;
  for (int zone = 0; zone < zoning.size(); ++zone) {
    const int number = model.number_of[zone];
    if (number < 0) continue;
    const int kept = cells_of(model.problem.color_counts[number], color_of[number]);
    zones.push_back(
        {zoning.name(zone), model.cells[number], colors[color_of[number]], model.cells[number] - kept});
  }
  return zones;
}

std::vector<PairCost> pair_costs(const Model& model) {
  const Problem& problem = model.problem;
  if (problem.zones() != 2 || problem.colors > kMostColorsForPairCosts) return {};
  const bool must_differ = problem.neighbors.empty() || !problem.neighbors.front().empty();
  const std::vector<Color> colors = with_spare_colors(model.colors, problem.colors);
  std::vector<PairCost> costs;
  for (int first = 0; first < problem.colors; ++first) {
    for (int second = 0; second < problem.colors; ++second) {
      if (first == second && must_differ) continue;
      costs.push_back(
          {colors[first], colors[second], model.total_cells - cells_kept(problem, {first, second})});
    }
  }
  return costs;
}

void add_edits(const Board& board, const Zoning& zoning, const Model& model, const std::vector<int>& color_of,
               StencilResult& result) {
  result.edits.reserve(result.count);
  for_each_cell(board, [&](Place place, int color) {
    const int zone = model.number_of[zoning.zone_at(place)];
    if (model.choice_of[color] != color_of[zone]) result.edits.push_back({place, result.zones[zone].color});
  });
}

StencilResult result_of(const Board& board, const StencilOptions& options, const Limits& limits,
                        const Zoning& zoning, const Model& model, const Coloring& coloring,
                        std::optional<Stop> stopped) {
  StencilResult result{.status = status_of(coloring), .proof = coloring.proof};
  if (result.status != Status::infeasible) result.lower_bound = model.total_cells - coloring.most_kept;
  if (!coloring.settled()) result.stopped = stopped;
  bool sound = coloring.kept <= coloring.most_kept && (coloring.settled() || result.stopped);
  const auto edits = static_cast<std::size_t>(
      options.count_only || !coloring.found() ? 0 : model.total_cells - coloring.kept);
  if (limits.memory_bytes != 0 && edits > std::max(limits.memory_bytes / kBytesPerEdit, kEditsAlwaysListed)) {
    result.status = Status::unknown;
    result.stopped = Stop::memory;
  } else if (coloring.found()) {
    result.count = model.total_cells - coloring.kept;
    result.zones = zone_results(zoning, model, coloring.color_of);
    result.pair_costs = pair_costs(model);
    sound = sound && obeys(model.problem, coloring.color_of);
    if (!options.count_only) {
      add_edits(board, zoning, model, coloring.color_of, result);
      sound = sound && std::ssize(result.edits) == result.count &&
              edits_meet_stencil(board, options, result.edits);
    }
  }
  if (!sound) throw std::logic_error("a fault in minpaint: the stencil's answer fails its check");
  return result;
}

}  // namespace

StencilResult stencil(const Board& board, const StencilOptions& options, const Limits& limits) {
  require_time_limit(limits.seconds);
  Budget budget(limits);
  const Zoning zoning(board, options);
  const Model model = model_of(board, zoning, options);
  const auto report = [&](Progress progress, const Coloring& so_far) {
    const std::function<StencilResult()> partial = [&] {
      return result_of(board, options, limits, zoning, model, so_far, Stop::interrupt);
    };
    progress.lower_bound = model.total_cells - so_far.most_kept;
    if (so_far.found()) progress.count = model.total_cells - so_far.kept;
    progress.stencil = &partial;
    limits.on_progress(progress);
  };
  const Coloring coloring =
      choose_colors(model.problem, budget, limits.on_progress ? report : ColoringReport());
  StencilResult result = result_of(board, options, limits, zoning, model, coloring, budget.stopped());
  result.states = budget.states();
  result.seconds = budget.seconds();
  return result;
}

int minimum_operations_to_write_y(const std::vector<std::vector<int>>& grid) {
  std::vector<std::vector<Color>> colors;
  colors.reserve(grid.size());
  for (const std::vector<int>& row : grid) colors.emplace_back(row.begin(), row.end());
  return stencil(Board::from_grid(colors), {}, {.seconds = 0}).count;
}

}  // namespace minpaint
