#pragma once

#include <vector>

#include "formats/record.hpp"
#include "minpaint/explain.hpp"
#include "minpaint/review.hpp"

// Colors by the names that a player knows, where the input only numbers them. JSON keeps the numbers.
namespace minpaint::render {

Color with_player_names(const formats::Clues& clues, const Color& color);
std::vector<Color> with_player_names(const formats::Clues& clues, std::vector<Color> palette);
Board with_player_names(const formats::Clues& clues, const Board& board);
std::vector<Move> with_player_names(const formats::Clues& clues, std::vector<Move> moves);
FloodOptions with_player_names(const formats::Clues& clues, FloodOptions options);
Review with_player_names(const formats::Clues& clues, Review review);
Why with_player_names(const formats::Clues& clues, Why why);

}  // namespace minpaint::render
