// An island's optimum for a given final color is its optimum for any color, or one more. So without a
// target, each island is first solved for any color, and again only for the colors that could still win.
#include "flood/dispatcher.hpp"

#include <algorithm>
#include <new>

#include "flood/chain/chain_search.hpp"

namespace minpaint::search {

Dispatcher::Dispatcher(Context& context, std::span<const Island> islands, int colors, const Goal& goal)
    : context_(context), islands_(islands), colors_(colors), target_(goal.target) {
  solvers_.reserve(islands.size());
  Watch watch = context.budget.watch();
  for (const Island& island : islands) {
    solvers_.emplace_back(context, island.graph,
                          Goal{island.own_color(goal.target), goal.one_origin, goal.origin});
    watch.step(island.graph.size());
  }
}

std::optional<Stop> Dispatcher::run(std::optional<int> max_moves, Asked asked) try {
  if (max_moves && solvers_.size() == 1)
    solvers_[0].seek_at_most(*max_moves - (standing().count - solvers_[0].count()), asked == Asked::just);
  while (true) {
    const Standing now = standing();
    if (now.lower_bound == now.count || (max_moves && now.lower_bound > *max_moves)) return std::nullopt;
    if (max_moves && now.count <= *max_moves - (asked == Asked::compared ? 1 : 0)) return Stop::max_moves;
    const std::vector<IslandSolver*> open = open_solvers(now.hopeful_color);
    if (open.empty()) return lacked_memory() ? Stop::memory : Stop::size;
    // A hard island must not starve the others.
    const std::uint64_t least = (*std::ranges::min_element(open, {}, &IslandSolver::effort))->effort();
    for (IslandSolver* solver : open) {
      if (solver->is_open() && solver->effort() <= 2 * least) solver->improve();
    }
  }
} catch (const Stopped& stopped) {
  return stopped.reason;
} catch (const std::bad_alloc&) {
  return Stop::memory;
}

std::vector<IslandSolver*> Dispatcher::open_solvers(int hopeful_color) {
  std::vector<IslandSolver*> open;
  for (IslandSolver& solver : solvers_) {
    if (solver.is_open()) open.push_back(&solver);
  }
  if (!open.empty() || target_ != kNone) return open;
  for (std::size_t i = 0; i < islands_.size(); ++i) {
    const int color = islands_[i].own_color(hopeful_color);
    if (color == kNone || color == solvers_[i].final_color() ||
        solvers_[i].lower_bound() < solvers_[i].count())
      continue;
    context_.budget.check();
    const auto [entry, is_new] = to_color_.try_emplace({i, color}, context_, islands_[i].graph, Goal{color});
    IslandSolver& solver = entry->second;
    if (is_new) {
      RegionMoves one_more = solvers_[i].best();
      one_more.push_back({0, color});
      solver.offer(std::move(one_more));
      solver.raise_bound(solvers_[i].lower_bound(), solvers_[i].proof());
    }
    // A new solver may be closed already, and has then changed the standing.
    if (is_new || solver.is_open()) open.push_back(&solver);
  }
  return open;
}

bool Dispatcher::lacked_memory() const {
  return std::ranges::any_of(solvers_, &IslandSolver::lacked_memory) ||
         std::ranges::any_of(to_color_, [](const auto& entry) { return entry.second.lacked_memory(); });
}

Dispatcher::Range Dispatcher::range_for(std::size_t island, int own_color) const {
  const IslandSolver& any = solvers_[island];
  const auto entry = to_color_.find({island, own_color});
  if (entry != to_color_.end()) return {entry->second.lower_bound(), entry->second.count()};
  return {any.lower_bound(), any.count() + (any.final_color() == own_color ? 0 : 1)};
}

Dispatcher::Standing Dispatcher::standing() const {
  // An island needs just one more move to end in a color that it lacks. Colors that it has may save that.
  Standing now;
  std::vector<Range> saved(colors_, {0, 0});
  for (std::size_t i = 0; i < islands_.size(); ++i) {
    const Range lacking{solvers_[i].lower_bound() + 1, solvers_[i].count() + 1};
    now.lower_bound += lacking.lower;
    now.count += lacking.upper;
    now.proof = std::max(now.proof, solvers_[i].proof());
    for (int own = 0; own < islands_[i].graph.colors; ++own) {
      const Range range = range_for(i, own);
      saved[islands_[i].board_color[own]].lower += lacking.lower - range.lower;
      saved[islands_[i].board_color[own]].upper += lacking.upper - range.upper;
    }
  }
  for (const auto& [key, solver] : to_color_) now.proof = std::max(now.proof, solver.proof());
  const auto best_by = [&](int Range::* end) {
    return target_ != kNone ? target_
                            : static_cast<int>(std::ranges::max_element(saved, {}, end) - saved.begin());
  };
  now.final_color = best_by(&Range::upper);
  now.hopeful_color = best_by(&Range::lower);
  now.count -= saved[now.final_color].upper;
  now.lower_bound -= saved[now.hopeful_color].lower;
  return now;
}

RegionMoves Dispatcher::clicks() const {
  const int final_color = standing().final_color;
  RegionMoves all;
  for (std::size_t i = 0; i < islands_.size(); ++i) {
    const auto& [graph, board_color] = islands_[i];
    const auto entry = to_color_.find({i, islands_[i].own_color(final_color)});
    const IslandSolver& solver = entry == to_color_.end() ? solvers_[i] : entry->second;
    for (const RegionMove& click : solver.best())
      all.push_back({graph.cell[click.region], board_color[click.color]});
    if (board_color[solver.final_color()] != final_color)
      all.push_back({solver.best().empty() ? graph.cell[0] : all.back().region, final_color});
  }
  return all;
}

std::vector<Claim> Dispatcher::claims(std::size_t first_island) {
  std::vector<Claim> all;
  const auto add = [&](std::size_t i, IslandSolver& solver, int known) {
    if (solver.lower_bound() <= known) return;
    all.push_back({first_island + i, &islands_[i].graph, solver.goal(), solver.lower_bound()});
    if (solver.goal().one_origin && islands_[i].graph.size() <= kMostChainRegions)
      all.back().list_needed = [&solver](NeededList& list) { solver.list_needed(list); };
  };
  for (std::size_t i = 0; i < islands_.size(); ++i) add(i, solvers_[i], islands_[i].graph.colors - 1);
  for (auto& [key, solver] : to_color_) add(key.first, solver, solvers_[key.first].lower_bound());
  return all;
}

}  // namespace minpaint::search
