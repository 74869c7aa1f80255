#pragma once

#include <string>
#include <vector>

#include "formats/task.hpp"
#include "minpaint/replay.hpp"
#include "render/terminal/board.hpp"
#include "render/terminal_words.hpp"

namespace minpaint::render {

/// The count, why no fewer will do, the rule, and each move on the board as it then stands.
std::string flood_text(const formats::Record& record, const formats::Position& position,
                       const FloodResult& result, const TerminalStyle& style);

std::string replay_text(const Board& board, const std::vector<Move>& moves, const FloodOptions& options,
                        const ReplayResult& result, const TerminalStyle& style);

}  // namespace minpaint::render
