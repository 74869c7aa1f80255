#include "render/terminal/flood.hpp"

#include "board/places.hpp"
#include "minpaint/replay.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::render {
namespace {

constexpr std::size_t kMostDrawnLines = 1000;

}  // namespace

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
std::string steps_text(Board board, const std::vector<Move>& moves, const TerminalStyle& style, Click click) {
  const BoardPainter painter(board, moves, style);
  const bool draws_each = painter.fits() && moves.size() * (board.rows() + 3) <= kMostDrawnLines;
  std::string text = painter.legend();
  if (!draws_each && painter.fits()) text.append("\n").append(painter.draw(board));
  if (!draws_each && !moves.empty()) text += "\n";
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::string color = painter.name(moves[i].color);
    text +=
        fmt::format("{}{}. {}\n", draws_each ? "\n" : "", i + 1,
                    click == Click::region
                        ? fmt::format("Fill {} with {}", printable(describe(board, moves[i].place)), color)
                        : fmt::format("Click any {} square", color));
    if (!draws_each) continue;
    text += click == Click::region ? painter.draw(board, {moves[i]}) : painter.draw(board);
    board = replay(board, {moves[i]}).board;
  }
  if (draws_each) text.append(moves.empty() ? "\n" : "\nResult\n").append(painter.draw(board));
  return text;
}

}  // namespace minpaint::render
