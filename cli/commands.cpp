#include "cli/commands.hpp"

#include <algorithm>

#include "cli/exit_status.hpp"
#include "cli/pictures.hpp"
#include "formats/json/writer.hpp"
#include "formats/rows/writer.hpp"
#include "formats/task.hpp"
#include "minpaint/pairs.hpp"
#include "minpaint/shift.hpp"
#include "render/terminal/flood.hpp"
#include "render/terminal/stencil.hpp"
#include "text/diagnostic.hpp"
#include "text/escape.hpp"
#include "text/strings.hpp"

namespace minpaint::cli {
namespace {

using formats::Record;

double seconds_spent(const Turn& turn) {
  return turn.seconds_reading + turn.since_start.seconds();
}

// The limits, less the time that reading and setting up took.
Limits limits_left(const Turn& turn) {
  Limits limits = turn.limits;
  if (limits.seconds > 0) limits.seconds = std::max(limits.seconds - seconds_spent(turn), 1e-6);
  return limits;
}

int exit_status_of(Status status) {
  if (status == Status::infeasible) return kExitInfeasible;
  return status == Status::unknown ? kExitUnknown : 0;
}

Answer json_answer(std::string json, int exit_status = 0) {
  json += '\n';
  return {.output = std::move(json), .exit_status = exit_status};
}

// Blank lines part the boards of a batch.
Answer text_answer(std::string text, const Turn& turn, int exit_status = 0) {
  if (turn.share.index > 0) text.insert(text.begin(), '\n');
  return {.output = std::move(text), .exit_status = exit_status};
}

std::string title_of(const Record& record, const Turn& turn) {
  const std::string name = printable(record.label.name.value_or(""));
  if (turn.share.alone) return name.empty() ? "" : name + "\n";
  return fmt::format("Board {}{}{}\n", turn.share.index, name.empty() ? "" : ": ", name);
}

Answer record_answer(const Record& record, const Turn& turn) {
  if (turn.request.json) return json_answer(formats::record_json(record));
  return text_answer(formats::record_text(record, !turn.share.alone), turn);
}

Answer flood_answer(Record& record, const Turn& turn) {
  turn.request.note_missing_target(record);
  const formats::Position position = formats::position_after_moves(record);
  FloodResult result = flood(position.board, position.options, limits_left(turn));
  result.seconds = seconds_spent(turn);
  const int status = exit_status_of(result.status);
  Answer answer =
      turn.request.json
          ? json_answer(formats::flood_json(turn.share.index, record, result), status)
          : text_answer(title_of(record, turn) + render::flood_text(record, position, result, turn.style),
                        turn, status);
  return with_flood_picture(std::move(answer), position, result, turn);
}

Answer stencil_answer(const Record& record, const Turn& turn) {
  StencilOptions options = formats::stencil_options(record);
  options.count_only = turn.request.count_only;
  StencilResult result = stencil(record.board, options, limits_left(turn));
  result.seconds = seconds_spent(turn);
  const int status = exit_status_of(result.status);
  Answer answer =
      turn.request.json
          ? json_answer(formats::stencil_json(turn.share.index, record, result, !options.count_only), status)
          : text_answer(
                title_of(record, turn) + render::stencil_text(record.board, options, result, turn.style),
                turn, status);
  return with_stencil_picture(std::move(answer), record.board, result, turn);
}

Answer replay_answer(const Record& record, const Turn& turn) {
  if (!record.settings.moves) fail("replay needs --moves, or \"moves\" in the record");
  const std::vector<Move> moves = formats::moves_of(record);
  const FloodOptions options = formats::flood_options(record);
  const ReplayResult result = replay(record.board, moves, options);
  Answer answer = turn.request.json
                      ? json_answer(formats::replay_json(turn.share.index, record, result))
                      : text_answer(title_of(record, turn) +
                                        render::replay_text(record.board, moves, options, result, turn.style),
                                    turn);
  return with_replay_picture(std::move(answer), record.board, moves, result.solved, turn);
}

Answer pairs_answer(const Record& record, const Turn& turn) {
  const std::int64_t count = pairs(record.board);
  if (turn.request.json) return json_answer(formats::pairs_json(turn.share.index, record, count));
  return text_answer(fmt::format("{}{} of a row and a column {} equal.\n", title_of(record, turn),
                                 counted(count, "pair"), count == 1 ? "is" : "are"),
                     turn);
}

Answer shift_answer(const Record& record, const Turn& turn) {
  if (!record.settings.k) fail("shift needs --by, or \"k\" in the record");
  Board shifted = shift(record.board, *record.settings.k);
  if (turn.request.json) return json_answer(formats::shift_json(turn.share.index, record, shifted));
  return record_answer({.board = std::move(shifted), .label = record.label}, turn);
}

void apply_options(Record& record, const Turn& turn) {
  const Request& request = turn.request;
  if (request.saved_moves.empty()) {
    formats::override_settings(record, request.settings, request.reading.match_case);
    return;
  }
  formats::Settings settings = request.settings;
  if (turn.share.index < request.saved_moves.size()) settings.moves = request.saved_moves[turn.share.index];
  if (!settings.moves) fail("the results in --moves have no moves for this board");
  formats::override_settings(record, settings, request.reading.match_case);
}

}  // namespace

Answer answer_for(Record& record, const Turn& turn) {
  apply_options(record, turn);
  const std::string& command = turn.request.command;
  require_drawable(record, turn);
  if (turn.screenshot != nullptr && (command == "flood" || command == "replay")) note_assumptions(record);
  if (command == "flood") return flood_answer(record, turn);
  if (command == "stencil") return stencil_answer(record, turn);
  if (command == "replay") return replay_answer(record, turn);
  if (command == "pairs") return pairs_answer(record, turn);
  if (command == "shift") return shift_answer(record, turn);
  return with_board_picture(record_answer(record, turn), record.board, turn);
}

Answer generate_answer(const Turn& turn) {
  GenerateOptions options = turn.request.generate;
  options.index = turn.share.index;
  GenerateResult result = generate(options, limits_left(turn));
  if (result.board) return record_answer(formats::generated_record(options, std::move(*result.board)), turn);
  const Stop stopped = result.stopped.value_or(Stop::time);
  Answer answer = {.exit_status = kExitUnknown};
  if (turn.request.json) answer = json_answer(formats::unknown_json(turn.share.index, stopped), kExitUnknown);
  answer.error = fmt::format("found no board of par {} before {}, in {} tried", options.par.value_or(0),
                             render::stop_text(stopped), result.boards_tried);
  return answer;
}

}  // namespace minpaint::cli
