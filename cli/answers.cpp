#include "cli/answers.hpp"

#include "cli/exit_status.hpp"
#include "commands/csv.hpp"

namespace minpaint::cli {
namespace {

using commands::spell_as_flag;

int exit_status_of(std::string_view status) {
  if (status == "error") return kExitError;
  if (status == "infeasible") return kExitInfeasible;
  return status == "unknown" ? kExitUnknown : 0;
}

void add_data(const Presenter& presenter, const std::string& json, const commands::Reply& reply,
              Answer& answer) {
  if (presenter.form == Presenter::Form::json) answer.output = json + '\n';
  if (presenter.form != Presenter::Form::csv) return;
  answer.heading = commands::csv_heading(*presenter.command);
  answer.output =
      commands::csv_row(*presenter.command, reply.result ? &reply.result->record() : nullptr, json);
}

void add_text(const Presenter& presenter, const commands::Reply& reply, bool is_alone, Answer& answer) {
  answer.output = reply.result->text(presenter.style, is_alone ? std::nullopt : std::optional(reply.index));
  if (!is_alone) answer.heading = presenter.command->table_heading;
  // Blank lines part the boards of a batch, unless each is a line.
  if (answer.heading.empty() && !presenter.prints_tests && reply.index > 0) answer.output.insert(0, 1, '\n');
}

}  // namespace

Answer Presenter::answer_to(commands::Reply reply, bool is_alone) const {
  const std::string_view failure = reply.stopped ? "unknown" : "error";
  Answer answer = {
      .exit_status = exit_status_of(reply.result ? formats::name_of(reply.result->status()) : failure),
      .index = reply.index,
      .is_alone = is_alone};
  for (const Diagnostic& note : reply.notes) answer.notes.push_back(note.spelled(spell_as_flag));
  std::string json = saves || form == Form::json || form == Form::csv ? reply.json(spell_as_flag) : "";
  // A pack holds only records, so that it reads back whole.
  if (reply.result || is_alone || command->takes_board()) add_data(*this, json, reply, answer);
  if (saves && !reply.was_interrupted()) answer.to_save = std::move(json);
  if (reply.failure)
    answer.error =
        (is_alone ? "" : fmt::format("board {}: ", reply.index)) + reply.failure->spelled(spell_as_flag);
  if (reply.result && form == Form::text) add_text(*this, reply, is_alone, answer);
  if (reply.result && !keeps_reply && reply.result->record().clues.photo &&
      !reply.result->record().clues.doubts.empty())
    answer.notes.emplace_back("to see what was read, run minpaint read with --output check.png");
  if (keeps_reply) answer.reply = std::make_shared<commands::Reply>(std::move(reply));
  return answer;
}

Answer Presenter::answer_to(const SavedFiles::Kept& kept) const {
  Answer answer = {.exit_status = exit_status_of(kept.result.status)};
  add_data(*this, kept.result.line, kept.posed, answer);
  return answer;
}

}  // namespace minpaint::cli
