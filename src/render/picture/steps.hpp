#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "minpaint/board.hpp"
#include "minpaint/review.hpp"
#include "render/caption.hpp"

namespace minpaint::render {

/// A click, or the edits to one color. Its label shows the color between two texts.
struct Stroke {
  std::string before;
  Color color;
  std::string after;
  std::vector<Place> marks;  ///< Where to click.
  std::string sign;          ///< What the marks bear, if not the color's symbol.
};

/// A board, and what to do to it next.
struct Step {
  Board board;
  std::vector<Stroke> strokes;  ///< None in the last step, which shows the outcome.
  std::vector<bool> changing;   ///< The places to outline, in row order; or empty.
  bool is_mistake = false;
  std::string label;  ///< If it has one, it is shown in place of those of the strokes.
};

/// No limit on the memory that a picture may take.
inline constexpr std::size_t kAnyBytes = SIZE_MAX;

/// Throws `InputError` for a graph, or a board that is too large to look at.
void require_drawable(const Board& board);

/// A step for each move, marked where to click: deep inside a region, where a finger cannot miss. If those
/// would be too many to look at, or to draw in `bytes`, each step has several moves, whose marks bear their
/// numbers. Throws `std::bad_alloc` if not even one step fits.
std::vector<Step> flood_steps(const Board& board, const std::vector<Move>& moves, Click click = {},
                              std::size_t bytes = kAnyBytes);

/// Outlines and marks the regions that hold `places`, which lie too far apart to be joined sooner.
Step far_regions_step(const Board& board, const std::vector<Place>& places, std::string label);

/// A step for each move, and another for each better one. If those would be too many, just the first moves
/// that lost time.
std::vector<Step> review_steps(const Board& board, const Review& review, Click click = {},
                               std::size_t bytes = kAnyBytes);

/// A step for each color that the edits use, or for several, with all its edits marked.
std::vector<Step> stencil_steps(const Board& board, const std::vector<Move>& edits,
                                std::size_t bytes = kAnyBytes);

}  // namespace minpaint::render
