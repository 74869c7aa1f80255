#pragma once

#include <string>
#include <vector>

#include "formats/record.hpp"
#include "render/caption.hpp"
#include "render/terminal/board.hpp"

namespace minpaint::render {

/// The moves that were played before, and the game's own limit.
std::string history_text(const formats::Record& record);
/// Each move and what it takes, on the board as it then stands.
std::string steps_text(const Board& start, const std::vector<Move>& moves, const TerminalStyle& style,
                       Click click = {});
/// The same for one move, without the board that it leaves.
std::string hint_text(const Board& board, const Move& move, const TerminalStyle& style, Click click = {});
/// A line for each move, and for one that lost time a better one, on the board as it then stood.
std::string review_text(Board board, const Review& review, const TerminalStyle& style, Click click = {});

}  // namespace minpaint::render
