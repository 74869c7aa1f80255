#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <unordered_map>

#include "rating/move_judge.hpp"

namespace minpaint::rating {

/// Explores the games of exactly par moves on one level. At a limit its methods throw `Stopped` or
/// `std::bad_alloc`.
class ShortestGames {
 public:
  /// `par` is proved for `start`. Both objects must outlive this one.
  ShortestGames(SolveSeries& series, const Position& start, int par);
  ShortestGames(const ShortestGames&) = delete;
  ShortestGames& operator=(const ShortestGames&) = delete;
  ~ShortestGames();

  /// The first moves that leave `par - 1`, in the order of their regions and colors.
  RegionMoves openings();
  /// Up to `most`, given all the `openings` and one shortest `game`, whose regions are the start's. Call it
  /// once.
  int count(const RegionMoves& openings, const RegionMoves& game, int most);

 private:
  struct Known {
    int at_least = 0;  ///< Moves to finish.
    int at_most = std::numeric_limits<int>::max();
    int games = 0;  ///< The shortest from there, once they are counted.
  };

  Known& known_after(const Position& position, RegionMove move);
  RegionMoves solve_each(const Position& position, int left, const RegionMoves& moves);
  RegionMoves best_among(const Position& position, int left, const RegionMoves& moves);

  SolveSeries& series_;
  const Position& start_;
  MoveJudge judge_;
  int par_;
  std::unordered_map<std::u32string, Known> known_;
  std::size_t bytes_ = 0;
};

}  // namespace minpaint::rating
