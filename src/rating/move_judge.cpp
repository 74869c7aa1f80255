#include "rating/move_judge.hpp"

#include <algorithm>

namespace minpaint::rating {

MoveJudge::MoveJudge(SolveSeries& series, const Position& start)
    : series_(series),
      start_(start),
      chains_(LevelChains::of(series.context(), start.graph(), start.target(), start.origin())) {}

bool MoveJudge::chain_finishes(const Position& position, RegionMove move, int limit) {
  const RegionGraph& graph = position.graph();
  std::vector<bool> is_held(graph.size());
  is_held[move.region] = true;
  for (const int region : graph.neighbors(move.region)) is_held[region] = graph.color[region] == move.color;
  std::vector<int> held;
  for (int region = 0; region < start_.graph().size(); ++region) {
    if (is_held[position.region_at(start_.graph().cell[region])]) held.push_back(region);
  }
  if (chains_ && std::ssize(held) < start_.graph().size()) return chains_->finish(held, limit).has_value();
  const Place origin{0, graph.cell[move.region]};
  return series_.is_within({position.board_after(move), {position.rule().target, origin}}, limit);
}

std::vector<std::uint8_t> MoveJudge::finish_within(const Position& position, const RegionMoves& moves,
                                                   int limit) {
  if (chains_ && !std::holds_alternative<AnyRegion>(position.rule().origin)) {
    std::vector<std::uint8_t> answers(moves.size());
    std::ranges::transform(moves, answers.begin(),
                           [&](RegionMove move) { return chain_finishes(position, move, limit); });
    return answers;
  }
  const auto question = [&](std::size_t i) -> SolveSeries::Question {
    return {position.board_after(moves[i]), position.rule_after(moves[i])};
  };
  return series_.are_within(moves.size(), question, limit);
}

}  // namespace minpaint::rating
