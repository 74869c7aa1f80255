#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "minpaint/flood.hpp"
#include "minpaint/replay.hpp"
#include "minpaint/stencil.hpp"

// The words that go with a result, in a terminal, in a picture and on the page.
namespace minpaint::render {

/// Each part but the first is a clause, and may be empty.
struct Caption {
  std::string verdict;      ///< "2 moves, proved the fewest"
  std::string reason;       ///< "the search ruled out 1"
  std::string rule;         ///< "click any region, until the 2x3 board is all G"
  std::string instruction;  ///< What to do at each mark of a picture: "click any region"
};

/// Where a player clicks to make a move.
enum class Click : std::uint8_t { region, cell_of_the_color };

Caption flood_caption(const Board& board, const FloodOptions& options, const FloodResult& result,
                      Click click = {});
Caption replay_caption(const std::vector<Move>& moves, const FloodOptions& options,
                       const ReplayResult& result, Click click = {});
Caption stencil_caption(const Board& board, const StencilOptions& options, const StencilResult& result);

/// What ended a solve, to follow "before" or "at".
std::string_view stop_text(Stop stop);
/// "4x5 board", "29x10 board of triangles" or "graph of 7 vertices".
std::string board_text(const Board& board);
/// With a capital and a period, unless it is empty.
std::string sentence(std::string clause);

}  // namespace minpaint::render
