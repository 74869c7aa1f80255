#include "cli/answers.hpp"

#include <new>

#include "cli/exit_status.hpp"
#include "commands/csv.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::cli {
namespace {

using commands::spell_as_flag;

int exit_status_of(Status status) {
  if (status == Status::infeasible) return kExitInfeasible;
  return status == Status::unknown ? kExitUnknown : 0;
}

int exit_status_of(const commands::Reply& reply) {
  if (reply.failure) return reply.stopped ? kExitUnknown : kExitError;
  return exit_status_of(reply.result->status());
}

void add_data(const Presenter& presenter, std::string json, const formats::Record* board, Answer& answer) {
  if (presenter.form == Presenter::Form::csv) {
    answer.heading = commands::csv_heading(*presenter.command);
    answer.output = commands::csv_row(*presenter.command, board, json);
  } else {
    (answer.output = std::move(json)) += '\n';
  }
}

void add_text(const Presenter& presenter, const commands::Reply& reply, bool is_alone, Answer& answer) {
  answer.output = reply.result->text(presenter.style, is_alone ? std::nullopt : std::optional(reply.index));
  if (!is_alone) answer.heading = presenter.command->table_heading;
  // Blank lines part the boards of a batch.
  if (answer.heading.empty() && reply.index > 0) answer.output.insert(0, 1, '\n');
}

bool is_data(Presenter::Form form) {
  return form == Presenter::Form::json || form == Presenter::Form::csv;
}

}  // namespace

Answer Presenter::answer_to(const commands::Reply& reply, bool is_alone, const Codecs& codecs) const {
  const commands::Result* const result = reply.failure ? nullptr : reply.result.get();
  Answer answer = {.exit_status = exit_status_of(reply)};
  for (const Diagnostic& note : reply.notes) answer.notes.push_back(note.spelled(spell_as_flag));
  std::string json = saves || is_data(form) ? reply.json(spell_as_flag) : "";
  if (saves) answer.to_save = json;
  if (is_data(form))
    add_data(*this, std::move(json), result == nullptr ? nullptr : &result->record(), answer);
  if (reply.failure) {
    answer.error =
        (is_alone ? "" : fmt::format("board {}: ", reply.index)) + reply.failure->spelled(spell_as_flag);
    return answer;
  }
  const std::string_view certificate = result->certificate();
  answer.certificate = certificate.empty() ? "" : fmt::format("{}\n", certificate);
  answer.likeness = result->likeness();
  if (form == Form::text) add_text(*this, reply, is_alone, answer);
  if (!picture) {
    if (!result->record().clues.doubts.empty())
      answer.notes.emplace_back("to see what was read, run minpaint read with --output check.png");
    return answer;
  }
  answer.tile = result->tile(reply.index);  // On a pipe, a board that seems alone may not be.
  if (is_alone && result->has_answer()) try_to_draw([&] { picture->write(*result, codecs); }, answer);
  if (is_alone && !result->has_answer())
    answer.notes.emplace_back("there is no solution to draw, so --output was not written");
  return answer;
}

Answer Presenter::answer_to(const commands::SavedResult& saved, const formats::Record* board) const {
  Answer answer = {.exit_status = saved.status ? exit_status_of(*saved.status) : kExitError};
  if (is_data(form)) add_data(*this, saved.line, board, answer);
  return answer;
}

void try_to_draw(const std::function<void()>& draw, Answer& answer) {
  try {
    draw();
    return;
  } catch (const std::bad_alloc&) {
    answer.error = "the picture does not fit in memory";
  } catch (const std::exception& error) {
    answer.error = diagnostic_of(error).spelled(spell_as_flag);
  }
  answer.exit_status = kExitError;
}

}  // namespace minpaint::cli
