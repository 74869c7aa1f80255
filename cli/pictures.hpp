#pragma once

#include "cli/commands.hpp"
#include "formats/task.hpp"
#include "minpaint/stencil.hpp"

// What --output draws for each command. Without that option, these do nothing.
// Each takes the finished answer and adds any failure to it, so that a solve is never lost with its picture.
namespace minpaint::cli {

/// Throws `InputError` if the board cannot be drawn, before any time is spent on it.
void require_drawable(const formats::Record& record, const Turn& turn);

Answer with_flood_picture(Answer answer, const formats::Position& position, const FloodResult& result,
                          const Turn& turn);
Answer with_stencil_picture(Answer answer, const Board& board, const StencilResult& result, const Turn& turn);
Answer with_replay_picture(Answer answer, const Board& board, const std::vector<Move>& moves, bool solved,
                           const Turn& turn);
/// Beside the screenshot, if the board came from one.
Answer with_board_picture(Answer answer, const Board& board, const Turn& turn);

}  // namespace minpaint::cli
