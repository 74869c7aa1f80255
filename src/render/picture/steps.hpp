#pragma once

#include <optional>
#include <vector>

#include "minpaint/board.hpp"
#include "render/caption.hpp"

namespace minpaint::render {

/// A board, and what to do to it next.
struct Step {
  Board board;
  std::optional<Color> color;  ///< Nothing in the last step, which shows the outcome.
  std::vector<Place> marks;    ///< Where to click.
  std::vector<bool> changing;  ///< For each place in row order; empty in the last step.
};

/// Throws `InputError` for a graph, or if `steps` pictures of `board` would be too much to look at.
void require_drawable(const Board& board, std::size_t steps = 1);

/// A step for each move, marked where to click: deep inside a region, where a finger cannot miss.
std::vector<Step> flood_steps(const Board& board, const std::vector<Move>& moves, Click click = {});

/// A step for each color that the edits use, with all its edits marked.
std::vector<Step> stencil_steps(const Board& board, const std::vector<Move>& edits);

}  // namespace minpaint::render
