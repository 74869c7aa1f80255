// Few moves need a solve. A position that several orders of moves reach is solved and counted once. A move
// that lost time still does after a best move elsewhere. And a move that joins nothing is best only if one
// that joins its region to a neighbor is (docs/proofs.md).
#include "rating/shortest_games.hpp"

#include <algorithm>
#include <deque>
#include <iterator>
#include <span>
#include <utility>
#include <vector>

#include "rating/game_variants.hpp"

namespace minpaint::rating {
namespace {

constexpr std::size_t kBytesPerEntry = 128;
constexpr std::size_t kBytesPerVertex = 32;
constexpr std::size_t kBytesPerGraphEdge = 16;
constexpr std::size_t kMovesAtOnce = 32;

// Whether `move` joins its region to none of the neighbors that it has.
bool is_idle(const RegionGraph& graph, RegionMove move) {
  const std::span<const int> neighbors = graph.neighbors(move.region);
  return !neighbors.empty() &&
         std::ranges::none_of(neighbors, [&](int other) { return graph.color[other] == move.color; });
}

// The moves that may be best in `next`, which `played` made of `position`. `best` holds all that were.
RegionMoves candidates_after(const Position& position, const RegionMoves& best, RegionMove played,
                             const Position& next) {
  const auto now = [&](int region) { return next.region_at(position.graph().cell[region]); };
  const int blob = now(played.region);
  RegionMoves moves;
  next.add_moves_on(blob, moves);
  if (next.origin() != search::kNone) return moves;
  for (const auto& [region, color] : best) {
    if (now(region) != blob) moves.push_back({now(region), color});
  }
  return moves;
}

// A position on the way from the start, while its games are counted.
struct Visit {
  Visit(Budget& budget, Position at, RegionMoves best_moves, int& result, int games_so_far)
      : position(std::move(at)),
        best(std::move(best_moves)),
        games_from_here(result),
        games_before(games_so_far),
        held(budget, kBytesPerVertex * position.board().cols() +
                         kBytesPerGraphEdge * position.board().edges().size()) {}

  Position position;
  RegionMoves best;
  bool is_sifted = true;  // If not, `best` holds other moves too.
  std::size_t tried = 0;
  int& games_from_here;
  int games_before;
  Charge held;
};

}  // namespace

ShortestGames::ShortestGames(SolveSeries& series, const Position& start, int par)
    : series_(series), start_(start), judge_(series, start), par_(par) {}

ShortestGames::~ShortestGames() {
  series_.budget().refund(bytes_);
}

RegionMoves ShortestGames::openings() {
  RegionMoves found;
  RegionMoves some;
  const int regions = start_.graph().size();
  for (int region = 0; region < regions; ++region) {
    if (start_.origin() == search::kNone || start_.origin() == region) start_.add_moves_on(region, some);
    if (some.size() < kMovesAtOnce && region + 1 < regions) continue;
    const RegionMoves best = best_among(start_, par_, std::exchange(some, {}));
    found.insert(found.end(), best.begin(), best.end());
  }
  return found;
}

ShortestGames::Known& ShortestGames::known_after(const Position& position, RegionMove move) {
  series_.budget().check();
  std::u32string key = position.key_after(move);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  const std::size_t bytes = kBytesPerEntry + key.size() * sizeof(char32_t);
  series_.budget().charge(bytes);
  bytes_ += bytes;
  return known_[std::move(key)];
}

// Those of `moves` that leave `left - 1`.
RegionMoves ShortestGames::solve_each(const Position& position, int left, const RegionMoves& moves) {
  std::vector<Known*> known;
  std::vector<std::size_t> open;
  RegionMoves open_moves;
  for (const RegionMove move : moves) {
    Known& bounds = known_after(position, move);
    if (bounds.at_least < left && bounds.at_most >= left) {
      open.push_back(known.size());
      open_moves.push_back(move);
    }
    known.push_back(&bounds);
  }
  const std::vector<std::uint8_t> answers = judge_.finish_within(position, open_moves, left - 1);
  for (std::size_t i = 0; i < open.size(); ++i) {
    if (answers[i] != 0) {
      known[open[i]]->at_most = left - 1;
    } else {
      known[open[i]]->at_least = left;
    }
  }
  RegionMoves best;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (known[i]->at_most < left) best.push_back(moves[i]);
  }
  return best;
}

// The same, where `moves` holds every best move of each region that it names.
RegionMoves ShortestGames::best_among(const Position& position, int left, const RegionMoves& moves) {
  if (!std::holds_alternative<AnyRegion>(position.rule().origin)) return solve_each(position, left, moves);
  RegionMoves joining;
  RegionMoves idle;
  for (const RegionMove move : moves) (is_idle(position.graph(), move) ? idle : joining).push_back(move);
  RegionMoves best = solve_each(position, left, joining);
  std::erase_if(
      idle, [&](RegionMove move) { return std::ranges::count(best, move.region, &RegionMove::region) == 0; });
  std::ranges::copy(solve_each(position, left, idle), std::back_inserter(best));
  std::ranges::sort(best, {}, [](RegionMove move) { return std::pair(move.region, move.color); });
  return best;
}

// The count starts at the end of `game` and works back: late positions are quick to solve, and often have
// `most` games by themselves.
//
// A count that reaches `most` ends the whole search, so one that is kept and used again is exact. It does not
// recurse, since a par may be in the thousands and a game engine's thread has a small stack.
int ShortestGames::count(const RegionMoves& openings, const RegionMoves& game, int most) {
  if (par_ == 0) return 1;
  if (std::holds_alternative<AnyRegion>(start_.rule().origin) &&
      count_variants(series_, start_, par_, openings, most) == most)
    return most;
  int games = 0;
  Known of_start;
  std::deque<Visit> path;
  path.emplace_back(series_.budget(), start_, openings, of_start.games, games).is_sifted = false;
  for (const auto& [region, color] : std::span(game).first(par_ - 1)) {
    const Visit& last = path.back();
    const RegionMove move{last.position.region_at(start_.graph().cell[region]), color};
    Known& known = known_after(last.position, move);
    known.at_most = par_ - static_cast<int>(path.size());
    Position next = last.position.after(move);
    RegionMoves candidates = candidates_after(last.position, last.best, move, next);
    path.emplace_back(series_.budget(), std::move(next), std::move(candidates), known.games, games)
        .is_sifted = false;
  }
  while (!path.empty() && games < most) {
    Visit& visit = path.back();
    const int left = par_ - static_cast<int>(path.size());
    if (!std::exchange(visit.is_sifted, true)) {
      visit.best = best_among(visit.position, left + 1, visit.best);
      games = 0;  // Those counted so far come again, through the move of `game`.
    }
    if (visit.tried == visit.best.size()) {
      visit.games_from_here = games - visit.games_before;
      path.pop_back();
      continue;
    }
    const RegionMove move = visit.best[visit.tried++];
    Known& known = known_after(visit.position, move);
    if (left == 0) known.games = 1;
    games += known.games;
    if (known.games > 0) continue;
    Position next = visit.position.after(move);
    RegionMoves best = best_among(next, left, candidates_after(visit.position, visit.best, move, next));
    path.emplace_back(series_.budget(), std::move(next), std::move(best), known.games, games);
  }
  return std::min(games, most);
}

}  // namespace minpaint::rating
