#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "minpaint/board.hpp"
#include "minpaint/limits.hpp"

namespace minpaint {

/// Any region may be clicked at each move.
struct AnyRegion {};
/// Every click is on the region that holds one cell, which the solver picks.
struct BestOrigin {};
/// Which regions may be clicked. With a `Place`, always the one that holds it.
using Origin = std::variant<AnyRegion, BestOrigin, Place>;

struct FloodOptions {
  /// The color to end in, which need not be on the board. Without one, any color will do.
  std::optional<Color> target = std::nullopt;
  Origin origin = AnyRegion{};
  /// Stop at the first solution within this many moves, or prove that there is none.
  std::optional<int> max_moves = std::nullopt;
  /// Every click paints the target, which there must be, on any region.
  bool only_target = false;
  /// Also write a certificate of the result, within the same limits. The search leaves it a fifth of the
  /// time, and an open result's lower bound is then the one that the certificate shows.
  bool certificate = false;
};

/// What stands behind a lower bound.
enum class Proof : std::uint8_t {
  colors,    ///< Each color but the last needs a move of its own.
  distance,  ///< Some regions lie too far apart to meet sooner.
  search,    ///< A search ruled out every shorter solution.
  islands,   ///< Infeasible: from one origin, the other islands cannot be made to match.
  regions,   ///< Under `only_target`, each region of another color needs a move of its own.
};

struct FloodResult {
  Status status = Status::unknown;
  /// Replayed under the real rule. Empty if the status is `infeasible` or `unknown`.
  std::vector<Move> moves;
  int lower_bound = 0;
  Proof proof = Proof::colors;
  /// Set whenever there is a solution.
  std::optional<Color> final_color;
  /// The fixed origin, or the best one found.
  std::optional<Place> origin;
  std::optional<Stop> stopped;
  std::uint64_t states = 0;      ///< How many the searches visited.
  std::size_t memory_bytes = 0;  ///< The most that their tables held at once.
  double seconds = 0;
  /// If it was asked for: one line of JSON, without its end, that `minpaint-check` verifies. Or it is empty,
  /// and `uncertified` has the limit that prevented it.
  std::string certificate;
  std::optional<Stop> uncertified;

  int count() const { return static_cast<int>(moves.size()); }
};

/// The fewest bucket-fill clicks that make `board` one color.
/// Throws `InputError` for an origin that is not a cell, or a negative limit.
FloodResult flood(const Board& board, const FloodOptions& options = {}, const Limits& limits = {});

/// freeCodeCamp's Bucket Fill 3: the proved fewest clicks, on any regions, that turn `grid` to `target`.
/// It has no time limit. Throws `InputError` for an empty or ragged grid or an empty target, and
/// `std::bad_alloc` if the proof does not fit in memory.
int bucket_fill(const std::vector<std::vector<std::string>>& grid, const std::string& target);

}  // namespace minpaint
