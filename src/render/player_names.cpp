#include "render/player_names.hpp"

namespace minpaint::render {

Color with_player_names(const formats::Clues& clues, const Color& color) {
  const auto named = clues.color_names.find(color.name);
  return named == clues.color_names.end() ? color : Color(named->second);
}

std::vector<Color> with_player_names(const formats::Clues& clues, std::vector<Color> palette) {
  for (Color& color : palette) color = with_player_names(clues, color);
  return palette;
}

Board with_player_names(const formats::Clues& clues, const Board& board) {
  return clues.color_names.empty()
             ? board
             : board.repainted(with_player_names(clues, board.palette()), board.cells());
}

std::vector<Move> with_player_names(const formats::Clues& clues, std::vector<Move> moves) {
  for (Move& move : moves) move.color = with_player_names(clues, move.color);
  return moves;
}

FloodOptions with_player_names(const formats::Clues& clues, FloodOptions options) {
  if (options.target) options.target = with_player_names(clues, *options.target);
  return options;
}

Review with_player_names(const formats::Clues& clues, Review review) {
  for (ReviewStep& step : review.steps) {
    step.move.color = with_player_names(clues, step.move.color);
    if (step.better) step.better->color = with_player_names(clues, step.better->color);
  }
  return review;
}

Why with_player_names(const formats::Clues& clues, Why why) {
  why.colors = with_player_names(clues, std::move(why.colors));
  for (Why::Sum& sum : why.sums) sum.color = with_player_names(clues, sum.color);
  return why;
}

}  // namespace minpaint::render
