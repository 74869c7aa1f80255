// Plays every game on a small grid, with nothing from the library.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "board/random_boards.hpp"
#include "minpaint/flood.hpp"

namespace minpaint::test_boards {

class EveryGame {
 public:
  /// The cells, and the origin if it is settled.
  struct State {
    Rows grid;
    std::optional<Place> origin;
  };

  EveryGame(const Rows& grid, Tiling tiling, FloodOptions rule)
      : start{grid}, places_(cells_in(grid)), tiling_(tiling), rule_(std::move(rule)) {
    for (const auto [row, col] : places_) colors_.insert(grid[row][col]);
    if (rule_.target) colors_.insert(rule_.target->name[0]);
    if (const auto* origin = std::get_if<Place>(&rule_.origin)) start.origin = *origin;
  }

  std::vector<Move> moves(const State& state) const {
    std::vector<Move> all;
    for (const Place place : places_) {
      const std::vector<Place> region = region_at(state.grid, place);
      if (state.origin ? place != *state.origin : place != region.front()) continue;
      for (const char color : colors_) {
        if (color != state.grid[place.row][place.col] && (!rule_.only_target || color == rule_.target))
          all.push_back({place, color});
      }
    }
    return all;
  }

  State after(State state, const Move& move) const {
    for (const auto [row, col] : region_at(state.grid, move.place)) state.grid[row][col] = move.color.name[0];
    if (!state.origin && std::holds_alternative<BestOrigin>(rule_.origin)) state.origin = move.place;
    return state;
  }

  /// How many games of exactly `length` moves end solved.
  long long games(const State& state, int length) {
    if (length == 0) return is_solved(state.grid) ? 1 : 0;
    const Place origin = state.origin.value_or(Place{-1, -1});
    const auto [entry, is_new] = games_.try_emplace({state.grid, {origin.row, origin.col, length}}, 0);
    if (!is_new) return entry->second;
    for (const Move& move : moves(state)) entry->second += games(after(state, move), length - 1);
    return entry->second;
  }

  std::optional<int> fewest(const State& state) {
    for (int length = 0; length <= std::ssize(places_); ++length) {
      if (games(state, length) > 0) return length;
    }
    return std::nullopt;
  }

  State start;

 private:
  // In row order.
  std::vector<Place> region_at(const Rows& grid, Place place) const {
    std::vector<Place> region{place};
    for (std::size_t next = 0; next < region.size(); ++next) {
      for (const Place other : places_) {
        if (grid[other.row][other.col] == grid[place.row][place.col] && touch(region[next], other, tiling_) &&
            std::ranges::count(region, other) == 0)
          region.push_back(other);
      }
    }
    std::ranges::sort(region, {}, [](Place cell) { return std::pair(cell.row, cell.col); });
    return region;
  }

  bool is_solved(const Rows& grid) const {
    const char goal = rule_.target ? rule_.target->name[0] : grid[places_[0].row][places_[0].col];
    return std::ranges::all_of(places_, [&](Place place) { return grid[place.row][place.col] == goal; });
  }

  std::vector<Place> places_;
  Tiling tiling_;
  FloodOptions rule_;
  std::set<char> colors_;
  std::map<std::pair<Rows, std::array<int, 3>>, long long> games_;
};

}  // namespace minpaint::test_boards
