// A click that paints the target joins a region to the target's alone. The other regions stay as they are, so
// each needs one click of its own, and one is enough.
#include "flood/only_target.hpp"

#include <stdexcept>
#include <utility>

#include "board/region_graph.hpp"
#include "board/watched_replay.hpp"

namespace minpaint::search {

void solve_only_target(const Board& board, const FloodOptions& options, FloodResult& result,
                       const Watch& watch) {
  const Color target = options.target.value_or(Color());
  const ColorId own = board.find_color(target).value_or(kHole);
  const RegionGraph graph = find_regions(board, watch).graph;
  std::vector<Move> moves;
  for (int region = 0; region < graph.size(); ++region) {
    if (std::cmp_not_equal(graph.color[region], own))
      moves.push_back({board.place_of(graph.cell[region]), target});
  }
  if (!solves(board, moves, options, watch))
    throw std::logic_error("minpaint's own answer failed its check; please report this board");
  result.lower_bound = static_cast<int>(moves.size());
  result.proof = Proof::regions;
  result.status = result.lower_bound > options.max_moves.value_or(result.lower_bound) ? Status::infeasible
                                                                                      : Status::optimal;
  if (result.status == Status::infeasible) return;
  result.moves = std::move(moves);
  result.final_color = target;
}

}  // namespace minpaint::search
