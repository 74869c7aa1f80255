#include "render/terminal/flood.hpp"

#include <optional>

#include "board/canvas.hpp"
#include "board/palette_builder.hpp"
#include "board/places.hpp"
#include "minpaint/replay.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::render {
namespace {

constexpr std::size_t kMostDrawnLines = 1000;
// Playing a larger board once more could overrun a time limit.
constexpr std::size_t kMostCellsToPlay = 250'000;

// Says what each move in turn takes.
class Narrator {
 public:
  Narrator(const Board& board, const BoardPainter& painter) : board_(board), painter_(painter) {
    if (board.cells().size() > kMostCellsToPlay) return;
    canvas_.emplace(board);
    palette_ = PaletteBuilder(board.palette());
    cells_in_.resize(board.palette().size());
    for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
      if (board.cells()[cell] != kHole) ++cells_in_[board.cells()[cell]];
    }
  }

  std::string play(const Move& move) {
    if (!canvas_) return {};
    const ColorId color = palette_.id_of(move.color);
    const auto [old_color, cells, joined] =
        canvas_->fill(static_cast<int>(board_.index_of(move.place)), color);
    if (old_color == color) return ": changes nothing";
    cells_in_.resize(palette_.colors().size());
    cells_in_[color] += cells;
    cells_in_[old_color] -= cells;
    std::string taken = joined == 0 ? ": joins nothing" : ": joins " + counted(joined, "region");
    if (cells_in_[old_color] > 0) return taken;
    const Color& gone = palette_.colors()[old_color];
    return fmt::format("{}; no {}{} is left", taken, gone.is_number ? "color " : "", painter_.name(gone));
  }

 private:
  const Board& board_;
  const BoardPainter& painter_;
  std::optional<Canvas> canvas_;
  PaletteBuilder palette_;
  std::vector<std::size_t> cells_in_;
};

std::string move_text(const Board& board, const Move& move, const BoardPainter& painter, Click click) {
  const std::string color = painter.name(move.color);
  return click == Click::region
             ? fmt::format("Fill {} with {}", printable(describe(board, move.place)), color)
             : fmt::format("Click any {} square", color);
}

// Each click is marked on the board that it is made on, which is what a player has before them.
std::string marked(const Board& board, const Move& move, const BoardPainter& painter, Click click) {
  return click == Click::region ? painter.draw(board, {move}) : painter.draw(board);
}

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

std::string steps_text(const Board& start, const std::vector<Move>& moves, const TerminalStyle& style,
                       Click click) {
  const BoardPainter painter(start, moves, style);
  Narrator narrator(start, painter);
  const auto line = [&](std::size_t i) {
    return fmt::format("{}. {}{}\n", i + 1, move_text(start, moves[i], painter, click),
                       narrator.play(moves[i]));
  };
  std::string text = painter.legend();
  if (painter.fits() && moves.size() * (start.rows() + 3) <= kMostDrawnLines) {
    Board board = start;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      text.append("\n").append(line(i)).append(marked(board, moves[i], painter, click));
      board = replay(board, {moves[i]}).board;
    }
    return text.append(moves.empty() ? "\n" : "\nResult\n").append(painter.draw(board));
  }
  if (painter.fits()) text.append("\n").append(painter.draw(start));
  if (!moves.empty()) text += "\n";
  for (std::size_t i = 0; i < moves.size(); ++i) text += line(i);
  return text;
}

std::string hint_text(const Board& board, const Move& move, const TerminalStyle& style, Click click) {
  const BoardPainter painter(board, {move}, style);
  return fmt::format("{}\nNext: {}{}\n{}", painter.legend(), move_text(board, move, painter, click),
                     Narrator(board, painter).play(move), marked(board, move, painter, click));
}

std::string review_text(Board board, const Review& review, const TerminalStyle& style, Click click) {
  std::vector<Move> moves;
  for (const ReviewStep& step : review.steps) {
    moves.push_back(step.move);
    if (step.better) moves.push_back(*step.better);
  }
  const BoardPainter painter(board, moves, style);
  const std::size_t mistakes = moves.size() - review.steps.size();
  const bool draws = painter.fits() && mistakes > 0 && mistakes * (board.rows() + 3) <= kMostDrawnLines;
  std::string text = (draws ? painter.legend() : "") + (moves.empty() ? "" : "\n");
  for (std::size_t number = 0; const ReviewStep& step : review.steps) {
    text += fmt::format("{}. {}: {}{}\n", ++number, move_text(board, step.move, painter, click),
                        judgment_text(step),
                        step.left > 0 ? fmt::format(", {} to go", step.left.value_or(0)) : "");
    if (step.better) text += fmt::format("   Better: {}\n", move_text(board, *step.better, painter, click));
    if (step.better && draws) text += marked(board, *step.better, painter, click);
    if (draws) board = replay(board, {step.move}).board;
  }
  return text;
}

}  // namespace minpaint::render
