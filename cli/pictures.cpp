#include "cli/pictures.hpp"

#include <new>

#include "board/places.hpp"
#include "cli/exit_status.hpp"
#include "render/terminal_words.hpp"
#include "text/diagnostic.hpp"
#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

template <class Draw>
Answer with_picture(Answer answer, const Turn& turn, const Draw& draw) {
  if (!turn.request.output) return answer;
  try {
    draw(*turn.request.output);
    return answer;
  } catch (const std::bad_alloc&) {
    answer.error = "the picture does not fit in memory";
  } catch (const std::exception& error) {
    answer.error = error.what();
  }
  answer.exit_status = kExitError;
  return answer;
}

std::string doubt_text(const Turn& turn) {
  const std::size_t count = turn.screenshot == nullptr ? 0 : turn.screenshot->reading.doubtful().size();
  return count == 0 ? "" : fmt::format("{} of the screenshot in doubt.", counted(count, "cell"));
}

// `make_steps` is called only if there is a picture to draw.
template <class MakeSteps>
Answer with_steps(Answer answer, const Turn& turn, const render::Heading& heading,
                  const MakeSteps& make_steps) {
  return with_picture(std::move(answer), turn, [&](const PictureFile& file) {
    const std::string detail(trim(heading.detail + " " + doubt_text(turn)));
    file.write(make_steps(), {heading.title, detail},
               turn.screenshot == nullptr ? render::ScreenColors()
                                          : render::screen_colors_of(turn.screenshot->reading));
  });
}

bool is_solved(Status status) {
  return status == Status::optimal || status == Status::feasible;
}

Answer without_picture(Answer answer, const Turn& turn) {
  if (turn.request.output)
    answer.notes.emplace_back("there is no solution to draw, so --output was not written");
  return answer;
}

}  // namespace

void require_drawable(const formats::Record& record, const Turn& turn) {
  if (!turn.request.output) return;
  if (!turn.share.alone) fail("--output draws one board, but the input has several");
  render::require_drawable(record.board);
}

Answer with_flood_picture(Answer answer, const formats::Position& position, const FloodResult& result,
                          const Turn& turn) {
  if (!is_solved(result.status)) return without_picture(std::move(answer), turn);
  const std::string rule = result.origin
                               ? "Always fill from " + describe(position.board, *result.origin) + "."
                               : "Any region may be clicked.";
  return with_steps(std::move(answer), turn,
                    {render::verdict_text(result.count(), result.lower_bound, "move"), rule},
                    [&] { return render::flood_steps(position.board, result.moves); });
}

Answer with_stencil_picture(Answer answer, const Board& board, const StencilResult& result,
                            const Turn& turn) {
  if (!is_solved(result.status)) return without_picture(std::move(answer), turn);
  return with_steps(
      std::move(answer), turn,
      {render::verdict_text(result.count, result.lower_bound, "edit"), "Change each marked cell."},
      [&] { return render::stencil_steps(board, result.edits); });
}

Answer with_replay_picture(Answer answer, const Board& board, const std::vector<Move>& moves, bool solved,
                           const Turn& turn) {
  return with_steps(std::move(answer), turn,
                    {(solved ? "Solved in " : "Not solved after ") + counted(moves.size(), "move"), ""},
                    [&] { return render::flood_steps(board, moves); });
}

Answer with_board_picture(Answer answer, const Board& board, const Turn& turn) {
  const render::Heading heading = {render::board_text(board), doubt_text(turn)};
  if (turn.screenshot == nullptr)
    return with_steps(std::move(answer), turn, heading, [&] { return render::flood_steps(board, {}); });
  return with_picture(std::move(answer), turn, [&](const PictureFile& file) {
    file.write(render::draw_reading(turn.screenshot->image, turn.screenshot->reading, heading));
  });
}

}  // namespace minpaint::cli
