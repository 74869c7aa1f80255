// A shortest game often stays one when two of its moves change places, or when another opening takes the
// place of an early move. A replay shows that. Where it gives a thousand games, the count needs no proof that
// any move loses time, and such proofs are nearly all of its cost.
#include "rating/game_variants.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace minpaint::rating {
namespace {

constexpr std::size_t kBytesPerGame = 96;
constexpr std::size_t kEarlyMoves = 3;

// Each move is a region of the start, and a color.
using Game = std::vector<std::pair<int, int>>;

// Nothing unless it solves the level. Each move comes to name the first region that it fills, so that a game
// has one spelling.
std::optional<Game> replayed(const RegionGraph& graph, int target, Game game) {
  std::vector<int> colors(graph.color.begin(), graph.color.end());
  std::vector<int> filled;
  for (auto& [region, color] : game) {
    const int old_color = std::exchange(colors[region], color);
    if (old_color == color) return std::nullopt;
    filled.assign(1, region);
    for (std::size_t next = 0; next < filled.size(); ++next) {
      for (const int other : graph.neighbors(filled[next])) {
        if (colors[other] != old_color) continue;
        colors[other] = color;
        filled.push_back(other);
      }
    }
    region = std::ranges::min(filled);
  }
  const int last_color = target == search::kNone ? colors.front() : target;
  return std::ranges::count(colors, last_color) == graph.size() ? std::optional(std::move(game))
                                                                : std::nullopt;
}

Game game_from(SolveSeries& series, const Position& start, int par, RegionMove opening) {
  Game game = {{opening.region, opening.color}};
  const FloodOptions rule = {.target = start.rule().target, .max_moves = par - 1};
  for (const auto& [place, color] : series.solve(start.board_after(opening), rule).moves)
    game.emplace_back(start.region_at(place.col), start.board().find_color(color).value_or(0));
  return game;
}

}  // namespace

int count_variants(SolveSeries& series, const Position& start, int par, const RegionMoves& openings,
                   int most) {
  const Charge held(series.budget(), most * (kBytesPerGame + par * sizeof(Game::value_type)));
  const int target = start.target();
  std::set<Game> games;
  std::vector<const Game*> unswapped;
  const auto offer = [&](Game game) {
    series.budget().check();
    if (std::ssize(game) != par || std::ssize(games) == most) return;
    if (std::optional<Game> solution = replayed(start.graph(), target, std::move(game))) {
      const auto [kept, is_new] = games.insert(std::move(*solution));
      if (is_new) unswapped.push_back(&*kept);
    }
  };
  for (const RegionMove opening : openings) {
    if (std::ssize(games) == most) break;
    const Game solved = game_from(series, start, par, opening);
    for (std::size_t move = 0; move < std::min(solved.size(), kEarlyMoves); ++move) {
      for (Game changed = solved; const auto& [region, color] : openings) {
        changed[move] = {region, color};
        offer(changed);
      }
    }
    while (!unswapped.empty() && std::ssize(games) < most) {
      const Game& game = *unswapped.back();
      unswapped.pop_back();
      for (int move = 1; move < par; ++move) {
        Game swapped = game;
        std::swap(swapped[move - 1], swapped[move]);
        offer(std::move(swapped));
      }
    }
  }
  return static_cast<int>(games.size());
}

}  // namespace minpaint::rating
