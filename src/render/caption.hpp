#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "minpaint/explain.hpp"
#include "minpaint/flood.hpp"
#include "minpaint/rate.hpp"
#include "minpaint/replay.hpp"
#include "minpaint/review.hpp"
#include "minpaint/stencil.hpp"

// The words that go with a result, in a terminal, in a picture and on the page.
namespace minpaint::render {

/// Each part but the first is a clause, and may be empty.
struct Caption {
  std::string verdict;             ///< "2 moves, proved the fewest"
  std::string reason;              ///< "the search ruled out 1"
  std::string rule;                ///< "click any region, until the 2x3 board is all G"
  std::string instruction;         ///< What to do at each mark of a picture: "click any region"
  std::string terms;               ///< What the verdict rests on or is set against: "clicking any region"
  std::string remark;              ///< Beside the board's name on a contact sheet: "par 2"
  std::vector<std::string> steps;  ///< A review's judgment of each move.

  /// The verdict and its terms.
  std::string title() const { return terms.empty() ? verdict : verdict + ", " + terms; }
  /// With the reason too, as a sentence.
  std::string headline() const { return title() + (reason.empty() ? "" : ": ") + reason + "."; }
};

/// Where a player clicks to make a move.
enum class Click : std::uint8_t { region, cell_of_the_color };

Caption flood_caption(const Board& board, const FloodOptions& options, const FloodResult& result,
                      Click click = {});
/// Puts in a flood's caption the reason that a person can follow, and what one region would take.
void add_why(Caption& caption, const Board& board, const FloodOptions& options, const FloodResult& result,
             const Why& why);
Caption replay_caption(const std::vector<Move>& moves, const FloodOptions& options,
                       const ReplayResult& result, Click click = {});
Caption stencil_caption(const Board& board, const StencilOptions& options, const StencilResult& result);

Caption review_caption(const Board& board, const FloodOptions& options, const Review& review,
                       Click click = {});
/// `stated_par` is the one that the board came with.
Caption rating_caption(const Board& board, const FloodOptions& options, const Rating& rating,
                       std::optional<int> stated_par);
/// Just the rule and the instruction. `origin` is the one that was chosen, if any was.
Caption flood_rule(const Board& board, const FloodOptions& options, std::optional<Place> origin, Click click);

/// The rule in a few words: "flooding from the top left as in Flood-It". `game` may be empty.
std::string rule_terms(const Board& board, const FloodOptions& options, std::string_view game);
/// How an answer stands to the moves that a level has left: "within the level's limit of 5".
std::string limit_terms(const FloodResult& result, int limit, int played);

/// "Solved in 7 moves".
std::string played_text(bool solved, std::size_t moves);
/// "lost 1 move", "a best move" and the like.
std::string judgment_text(const ReviewStep& step);
/// "par 5", "par was 6, now 5" or "par 5 to 7".
std::string par_text(int lower_bound, std::optional<int> count, std::optional<int> stated_par);
/// What ended a solve, to follow "before" or "at".
std::string_view stop_text(Stop stop);
/// Those that some cell has.
std::size_t colors_on(const Board& board);
/// "4x5 board", "29x10 board of triangles" or "graph of 7 vertices".
std::string board_text(const Board& board);
/// "a", "a and b", "a, b, and c".
std::string listed(std::vector<std::string> parts);
/// With a capital and a period, unless it is empty.
std::string sentence(std::string clause);

}  // namespace minpaint::render
