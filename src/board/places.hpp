#pragma once

#include <string>

#include "minpaint/flood.hpp"

namespace minpaint {

/// "row 2, column 3", or "vertex 3" on a graph.
std::string describe(const Board& board, Place place);

/// Throws `InputError`, starting with `subject`, unless `place` is a cell of `board`.
void require_cell(const Board& board, Place place, const std::string& subject);

/// Throws `InputError`, starting with `subject`, if `board` is a graph.
void require_grid(const Board& board, const std::string& subject);

/// Throws `InputError`, starting with `subject`, if `color` is empty or spells a hole.
void require_color(const Color& color, const std::string& subject);

/// Throws `InputError` if the target is no color, or `only_target` lacks one or has an origin beside it.
void require_rule(const FloodOptions& options);

/// Throws `InputError` unless `seconds` is 0 or more.
void require_time_limit(double seconds);

}  // namespace minpaint
