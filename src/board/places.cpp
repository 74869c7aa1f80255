#include "board/places.hpp"

#include <cmath>

namespace minpaint {

std::string describe(const Board& board, Place place) {
  if (!board.vertex_names().empty() && board.contains(place))
    return "vertex " + board.vertex_names()[place.col];
  if (board.tiling() == Tiling::graph && place.row == 0) return "vertex " + std::to_string(place.col);
  return "row " + std::to_string(place.row) + ", column " + std::to_string(place.col);
}

void require_cell(const Board& board, Place place, const std::string& subject) {
  if (!board.contains(place)) {
    throw InputError(subject + " (" + describe(board, place) + ") is off the board, which ends at " +
                     describe(board, {board.rows() - 1, board.cols() - 1}));
  }
  if (board.at(place) == kHole) throw InputError(subject + " (" + describe(board, place) + ") is on a hole");
}

void require_grid(const Board& board, const std::string& subject) {
  if (board.tiling() == Tiling::graph) throw InputError(subject + " needs a grid, but the board is a graph");
}

void require_color(const Color& color, const std::string& subject) {
  if (color.name.empty()) throw InputError(subject + " is empty: it must be a color");
  if (color.name == ".") throw InputError(subject + " is \".\", which is a hole and not a color");
}

void require_rule(const FloodOptions& options) {
  if (options.target) require_color(*options.target, "the target");
  if (!options.only_target) return;
  if (!options.target) throw InputError("where every click paints the target, there must be a target");
  if (!std::holds_alternative<AnyRegion>(options.origin))
    throw InputError("where every click paints the target, there can be no origin");
}

void require_time_limit(double seconds) {
  if (seconds < 0 || std::isnan(seconds)) throw InputError("the time limit must be 0 or more seconds");
}

}  // namespace minpaint
