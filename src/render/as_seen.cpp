#include "render/as_seen.hpp"

namespace minpaint::render {

Color as_seen(const formats::Clues& clues, const Color& color) {
  const auto named = clues.color_names.find(color.name);
  return named == clues.color_names.end() ? color : Color(named->second);
}

std::vector<Color> as_seen(const formats::Clues& clues, std::vector<Color> palette) {
  for (Color& color : palette) color = as_seen(clues, color);
  return palette;
}

Board as_seen(const formats::Clues& clues, const Board& board) {
  return clues.color_names.empty() ? board : board.repainted(as_seen(clues, board.palette()), board.cells());
}

std::vector<Move> as_seen(const formats::Clues& clues, std::vector<Move> moves) {
  for (Move& move : moves) move.color = as_seen(clues, move.color);
  return moves;
}

FloodOptions as_seen(const formats::Clues& clues, FloodOptions options) {
  if (options.target) options.target = as_seen(clues, *options.target);
  return options;
}

Review as_seen(const formats::Clues& clues, Review review) {
  for (ReviewStep& step : review.steps) {
    step.move.color = as_seen(clues, step.move.color);
    if (step.better) step.better->color = as_seen(clues, step.better->color);
  }
  return review;
}

Why as_seen(const formats::Clues& clues, Why why) {
  why.colors = as_seen(clues, std::move(why.colors));
  for (Why::Sum& sum : why.sums) sum.color = as_seen(clues, sum.color);
  return why;
}

}  // namespace minpaint::render
