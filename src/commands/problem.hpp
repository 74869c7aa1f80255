#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "commands/games.hpp"
#include "commands/table.hpp"
#include "render/caption.hpp"
#include "text/json.hpp"

// Which problem a command answers on a board that has its options in force.
namespace minpaint::commands {

/// "free", "fixed", "best" or "only-target"; a stencil's shape, or "mask"; or else the command's own name.
std::string_view rule_name(const Command& command, const formats::Settings& settings);

/// The game that the board came with, unless its rule or its tiling is no longer that game's.
const Game* game_of(const formats::Record& record);

/// 32 hex digits that stand for the cells, the tiling and each setting that can change the answer. Stored
/// results hold it, so it must never change. Throws `InputError` for a bad origin or move.
std::string problem_digest(const Command& command, const formats::Record& record);

/// Adds the "rule", any "target" and "game", and the "problem".
void add_problem(JsonObject& object, const Command& command, const formats::Record& record);

render::Click click_in(const formats::Record& record, const FloodOptions& options);
/// The par in the record's `meta`, as `generate` writes it; unless moves have been made since.
std::optional<int> stated_par(const formats::Record& record);

}  // namespace minpaint::commands
