#include "cli/answers.hpp"

#include <new>

#include "cli/exit_status.hpp"
#include "text/diagnostic.hpp"

namespace minpaint::cli {
namespace {

using commands::spell_as_flag;

int exit_status_of(const commands::Reply& reply) {
  if (reply.failure) return reply.stopped ? kExitUnknown : kExitError;
  if (reply.result->status() == Status::infeasible) return kExitInfeasible;
  return reply.result->status() == Status::unknown ? kExitUnknown : 0;
}

void draw(const commands::Result& result, const PictureFile& file, const Codecs& codecs, Answer& answer) {
  if (!result.has_answer()) {
    answer.notes.emplace_back("there is no solution to draw, so --output was not written");
    return;
  }
  try {
    file.write(result, codecs);
    return;
  } catch (const std::bad_alloc&) {
    answer.error = "the picture does not fit in memory";
  } catch (const std::exception& error) {
    answer.error = diagnostic_of(error).spelled(spell_as_flag);
  }
  answer.exit_status = kExitError;
}

}  // namespace

Answer Presenter::answer_to(const commands::Reply& reply, bool is_alone, const Codecs& codecs) const {
  Answer answer = {.exit_status = exit_status_of(reply)};
  for (const Diagnostic& note : reply.notes) answer.notes.push_back(note.spelled(spell_as_flag));
  if (json) (answer.output = reply.json(spell_as_flag)) += '\n';
  if (reply.failure) {
    answer.error =
        (is_alone ? "" : fmt::format("board {}: ", reply.index)) + reply.failure->spelled(spell_as_flag);
    return answer;
  }
  const std::string_view certificate = reply.result->certificate();
  answer.certificate = certificate.empty() ? "" : fmt::format("{}\n", certificate);
  if (!json) answer.output = reply.result->text(style, is_alone ? std::nullopt : std::optional(reply.index));
  if (!json && reply.index > 0) answer.output.insert(0, 1, '\n');  // Blank lines part the boards of a batch.
  if (picture) {
    draw(*reply.result, *picture, codecs, answer);
  } else if (!reply.result->record().clues.doubts.empty()) {
    answer.notes.emplace_back("to see what was read, run minpaint read with --output check.png");
  }
  return answer;
}

}  // namespace minpaint::cli
