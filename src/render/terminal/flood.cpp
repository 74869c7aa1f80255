#include "render/terminal/flood.hpp"

#include <algorithm>

#include "board/places.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::render {
namespace {

constexpr std::size_t kMostDrawnLines = 1000;
constexpr std::ptrdiff_t kScreenLines = 24;

std::size_t colors_on(const Board& board) {
  std::vector<bool> seen(board.palette().size());
  for (std::size_t i = 0; i < board.cells().size(); ++i) {
    if (board.cells()[i] != kHole) seen[board.cells()[i]] = true;
  }
  return std::ranges::count(seen, true);
}

std::string rule_text(const Board& board, const FloodOptions& options, std::optional<Place> origin) {
  if (const auto* fixed = std::get_if<Place>(&options.origin)) origin = *fixed;
  std::string clicks = "click any region";
  if (std::holds_alternative<BestOrigin>(options.origin)) {
    clicks = "always click one freely chosen cell";
    if (origin) clicks += fmt::format(" ({})", describe(board, *origin));
  } else if (origin) {
    clicks = "always click " + describe(board, *origin);
  }
  return fmt::format("Rule: {}, until the {} is {}.\n", clicks, board_text(board),
                     options.target ? "all " + printable(options.target->name) : "one color");
}

std::string reason_text(const formats::Position& position, const FloodResult& result) {
  switch (result.proof) {
    case Proof::colors:
      if (position.options.target) return "each color other than the target needs a move of its own";
      return fmt::format("{} remain, and a move removes at most one",
                         counted(colors_on(position.board), "color"));
    case Proof::distance:
      return fmt::format("some regions lie too far apart to meet in {}", result.lower_bound - 1);
    case Proof::search:
      return fmt::format("the search ruled out {}", result.lower_bound - 1);
    case Proof::islands:
      return "the other islands are out of reach, and not all in the color to end in";
  }
  return {};
}

std::string headline(const formats::Position& position, const FloodResult& result) {
  const std::optional<int> most = position.options.max_moves;
  const std::string within = most ? " within " + counted(*most, "move") : "";
  const std::string stop(stop_text(result.stopped.value_or(Stop::time)));
  if (result.status == Status::unknown)
    return fmt::format("No solution{} was found before {}; any takes at least {}.\n", within, stop,
                       result.lower_bound);
  if (result.status == Status::infeasible) {
    return fmt::format("Impossible{}: {}.\n", result.proof == Proof::islands ? "" : within,
                       reason_text(position, result));
  }
  if (result.moves.empty()) return "0 moves: the board is already solved.\n";
  return fmt::format("{}: {}.\n", verdict_text(result.count(), result.lower_bound, "move"),
                     result.status == Status::optimal ? reason_text(position, result) : "stopped at " + stop);
}

std::string history_text(const formats::Record& record) {
  std::string text;
  const std::size_t given = record.settings.moves ? record.settings.moves->size() : 0;
  if (given > 0)
    text += fmt::format("This is from the position after the {} given.\n", counted(given, "move"));
  if (const auto& move_limit = record.move_limit) {
    const std::size_t played = move_limit->played + given;
    text += fmt::format("The game allows {}{}.\n", counted(move_limit->limit, "move"),
                        played > 0 ? fmt::format(", with {} already played", played) : "");
  }
  return text;
}

// Each click is marked on the board that it is made on, which is what a player has before them.
std::string steps_text(Board board, const std::vector<Move>& moves, const TerminalStyle& style) {
  const BoardPainter painter(board, moves, style);
  const bool draws_each = painter.fits() && moves.size() * (board.rows() + 3) <= kMostDrawnLines;
  std::string text = painter.legend();
  if (!draws_each && painter.fits()) text.append("\n").append(painter.draw(board));
  if (!draws_each && !moves.empty()) text += "\n";
  for (std::size_t i = 0; i < moves.size(); ++i) {
    text += fmt::format("{}{}. Fill {} with {}\n", draws_each ? "\n" : "", i + 1,
                        describe(board, moves[i].place), painter.name(moves[i].color));
    if (!draws_each) continue;
    text += painter.draw(board, {moves[i]});
    board = replay(board, {moves[i]}).board;
  }
  if (draws_each) text.append(moves.empty() ? "\n" : "\nResult\n").append(painter.draw(board));
  return text;
}

// The verdict is said again if the steps would scroll it away.
std::string report(const std::string& verdict, const std::string& details) {
  return verdict + details + (std::ranges::count(details, '\n') > kScreenLines ? "\n" + verdict : "");
}

}  // namespace

std::string flood_text(const formats::Record& record, const formats::Position& position,
                       const FloodResult& result, const TerminalStyle& style) {
  return report(headline(position, result), rule_text(position.board, position.options, result.origin) +
                                                history_text(record) +
                                                steps_text(position.board, result.moves, style));
}

std::string replay_text(const Board& board, const std::vector<Move>& moves, const FloodOptions& options,
                        const ReplayResult& result, const TerminalStyle& style) {
  const std::size_t colors = colors_on(result.board);
  std::string verdict = fmt::format("Solved in {}.\n", counted(moves.size(), "move"));
  if (!result.solved) {
    verdict = fmt::format(
        "Not solved after {}: {}.\n", counted(moves.size(), "move"),
        colors > 1 ? fmt::format("{} colors remain", colors) : "the last color is not the target");
  }
  const std::optional<Place> first = moves.empty() || std::holds_alternative<AnyRegion>(options.origin)
                                         ? std::nullopt
                                         : std::optional(moves.front().place);
  return report(verdict, rule_text(board, options, first) + steps_text(board, moves, style));
}

}  // namespace minpaint::render
