#include "render/caption.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "board/places.hpp"
#include "board/tilings.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::render {
namespace {

std::string verdict_text(int count, int lower_bound, std::string_view noun) {
  const std::string amount = counted(count, noun);
  if (count == lower_bound) return fmt::format("{}, proved the fewest", amount);
  return fmt::format("{}, not proved the fewest (at least {})", amount, lower_bound);
}

std::string origin_text(const Board& board, Place origin) {
  const bool is_corner = board.tiling() != Tiling::graph &&
                         (origin.row == 0 || origin.row == board.rows() - 1) &&
                         (origin.col == 0 || origin.col == board.cols() - 1);
  // Hexagons may be pictured with their rows running down, where these two corners change places.
  const bool may_be_turned = board.tiling() == Tiling::hex && (origin.row == 0) != (origin.col == 0);
  if (!is_corner || may_be_turned) return printable(describe(board, origin));
  return fmt::format("the {} {}", origin.row == 0 ? "top" : "bottom", origin.col == 0 ? "left" : "right");
}

std::string reason_text(const Board& board, const FloodOptions& options, const FloodResult& result) {
  switch (result.proof) {
    case Proof::colors:
      if (options.target) return "each color other than the target needs a move of its own";
      return fmt::format("{} remain, and a move removes at most one", counted(colors_on(board), "color"));
    case Proof::distance:
      return fmt::format("some regions lie too far apart to meet in {}", result.lower_bound - 1);
    case Proof::search:
      return fmt::format("the search ruled out {}", result.lower_bound - 1);
    case Proof::islands:
      return "the other islands are out of reach, and not all in the color to end in";
    case Proof::regions:
      return "each region of another color needs a move of its own";
  }
  return {};
}

std::string_view reason_text(const StencilResult& result) {
  const bool impossible = result.status == Status::infeasible;
  switch (result.proof) {
    case StencilProof::majority:
      return "every zone keeps its commonest color";
    case StencilProof::assignment:
      return "no other choice of distinct colors keeps more cells";
    case StencilProof::tree:
      return impossible ? "no coloring keeps touching zones apart"
                        : "no other coloring of the zones keeps more cells";
    case StencilProof::search:
      return impossible ? "the search ruled out every coloring"
                        : "the search ruled out every cheaper coloring";
    case StencilProof::colors:
      return "more zones must differ than there are colors";
  }
  return {};
}

}  // namespace

Caption flood_rule(const Board& board, const FloodOptions& options, std::optional<Place> origin,
                   Click click) {
  std::string clicks =
      options.only_target ? "click any region with the target's color alone" : "click any region";
  if (const auto* fixed = std::get_if<Place>(&options.origin)) {
    clicks = (click == Click::region ? "always click " : "click a square of each color in turn, to flood ") +
             origin_text(board, *fixed);
  } else if (std::holds_alternative<BestOrigin>(options.origin)) {
    clicks = "always click one freely chosen cell";
    if (origin) clicks += fmt::format(" ({})", printable(describe(board, *origin)));
  }
  const std::string goal = options.target ? "all " + printable(options.target->name) : "one color";
  return {.rule = fmt::format("{}, until the {} is {}", clicks, board_text(board), goal),
          .instruction = clicks};
}

std::string rule_terms(const Board& board, const FloodOptions& options, std::string_view game) {
  std::string terms = "clicking any region";
  if (const auto* fixed = std::get_if<Place>(&options.origin))
    terms = "flooding from " + origin_text(board, *fixed);
  if (std::holds_alternative<BestOrigin>(options.origin)) terms = "flooding from the best cell";
  if (options.target)
    terms += (options.only_target ? " with only " : " to end in ") + printable(options.target->name);
  return game.empty() ? terms : fmt::format("{} as in {}", terms, game);
}

std::string limit_terms(const FloodResult& result, int limit, int played) {
  const bool is_solved = result.status == Status::optimal || result.status == Status::feasible;
  const int spare = limit - played - result.count();
  if (played + result.lower_bound > limit)
    return fmt::format("so the level's limit of {} cannot be met", limit);
  if (!is_solved || spare < 0) return fmt::format("not yet within the level's limit of {}", limit);
  if (spare == 0) return fmt::format("which meets the level's limit of {}", limit);
  return fmt::format("which beats the level's limit of {} by {}", limit, spare);
}

Caption flood_caption(const Board& board, const FloodOptions& options, const FloodResult& result,
                      Click click) {
  Caption caption = flood_rule(board, options, result.origin, click);
  const std::string within = options.max_moves ? " within " + counted(*options.max_moves, "move") : "";
  const std::string stop(stop_text(result.stopped.value_or(Stop::time)));
  if (result.status == Status::unknown) {
    caption.verdict = fmt::format("No solution{} was found before {}", within, stop);
    caption.reason = fmt::format("any takes at least {}", result.lower_bound);
  } else if (result.status == Status::infeasible) {
    caption.verdict = "Impossible" + (result.proof == Proof::islands ? "" : within);
    caption.reason = reason_text(board, options, result);
  } else if (result.moves.empty()) {
    caption.verdict = "0 moves";
    caption.reason = "the board is already solved";
  } else {
    caption.verdict = verdict_text(result.count(), result.lower_bound, "move");
    caption.reason =
        result.status == Status::optimal ? reason_text(board, options, result) : "stopped at " + stop;
  }
  return caption;
}

Caption replay_caption(const std::vector<Move>& moves, const FloodOptions& options,
                       const ReplayResult& result, Click click) {
  Caption caption = flood_rule(result.board, options,
                               moves.empty() ? std::nullopt : std::optional(moves.front().place), click);
  caption.remark = caption.verdict = played_text(result.solved, moves.size());
  if (!result.solved) {
    const std::size_t colors = colors_on(result.board);
    caption.reason =
        colors > 1 ? fmt::format("{} colors remain", colors) : "the last color is not the target";
  }
  return caption;
}

Caption stencil_caption(const Board& board, const StencilOptions& options, const StencilResult& result) {
  constexpr std::array kZones = {"the Y and the rest", "the X and the rest",
                                 "the two sets of checker squares", "the rows", "the columns"};
  Caption caption = {
      verdict_text(result.count, result.lower_bound, "edit"), std::string(reason_text(result)),
      fmt::format("{} of the {} each end in one color, and {}",
                  options.mask ? "the mask's zones" : kZones.at(static_cast<std::size_t>(options.shape)),
                  board_text(board),
                  options.differ == Differ::all ? "all differ" : "those that touch differ"),
      "change each marked cell"};
  const std::string stop(stop_text(result.stopped.value_or(Stop::time)));
  if (result.status == Status::infeasible) caption.verdict = "Impossible";
  if (result.status == Status::feasible) caption.reason = "stopped at " + stop;
  if (result.status == Status::unknown) {
    caption.verdict = "No coloring was found before " + stop;
    caption.reason = "any takes at least " + counted(result.lower_bound, "edit");
  }
  return caption;
}

std::string played_text(bool solved, std::size_t moves) {
  return (solved ? "Solved in " : "Not solved after ") + counted(moves, "move");
}

std::string_view stop_text(Stop stop) {
  if (stop == Stop::time) return "the time limit";
  if (stop == Stop::memory) return "the memory limit";
  if (stop == Stop::size) return "the limit on the regions that can be searched";
  return stop == Stop::interrupt ? "the interrupt" : "the first solution within the moves allowed";
}

std::size_t colors_on(const Board& board) {
  std::vector<bool> seen(board.palette().size());
  for (std::size_t i = 0; i < board.cells().size(); ++i) {
    if (board.cells()[i] != kHole) seen[board.cells()[i]] = true;
  }
  return std::ranges::count(seen, true);
}

std::string board_text(const Board& board) {
  if (board.tiling() == Tiling::graph)
    return fmt::format("graph of {} {}", board.cols(), board.cols() == 1 ? "vertex" : "vertices");
  const std::string size = fmt::format("{}x{} board", board.rows(), board.cols());
  return board.tiling() == Tiling{} ? size
                                    : fmt::format("{} of {}", size, definition_of(board.tiling()).cells);
}

std::string sentence(std::string clause) {
  if (clause.empty()) return clause;
  if (is_letter(clause.front())) clause.front() &= ~0x20;
  return clause + ".";
}

}  // namespace minpaint::render
